import { LIMITS } from '../../../model/limits.js'

const MOST_LINES = 20

/** The first lines that hold anything, and where each starts: enough to tell what kind of text a file is. */
export function firstLines(text: string): { line: string; start: number }[] {
  const matches = [...text.slice(0, 4 * LIMITS.lineLength).matchAll(/[^\r\n]+/g)]
  return matches
    .filter(([line]) => line.trim() && line.length <= LIMITS.lineLength)
    .slice(0, MOST_LINES)
    .map(({ 0: line, index }) => ({ line, start: index }))
}
