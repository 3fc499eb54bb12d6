import type { Declaration } from './test-source.js'

/** An outline of only the markers, for a tool that says by itself that one took effect. `pattern` has a group `marker`. */
export const markersByLine =
  (pattern: RegExp) =>
  (source: string): Declaration[] =>
    source.split('\n').flatMap((text, index) => {
      const marker = pattern.exec(text)?.groups?.marker
      const title = /(["'`])(.*?)\1/.exec(text)?.[2] ?? ''
      return marker ? { line: index + 1, isGroup: true, title, isWholeTitle: false, marker, isUnconditional: true } : []
    })
