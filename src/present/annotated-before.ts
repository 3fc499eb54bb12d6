import type { OwnAnnotation } from '../model/observation.js'
import type { Result } from '../model/result.js'
import type { Context } from './context.js'
import type { Trouble } from './trouble.js'

/** Reporters join a test's titles with other marks than reports do. */
const wordsOf = (text: string): string => ` ${text.replace(/[\s>›:]+/g, ' ').trim()}`

/** Whether this workflow run already shows the error: the command annotated it, or the gate of a merged leg did. */
export function wasAnnotated(trouble: Trouble, { observations: [own] }: Result, { locate }: Context): boolean {
  const { item, from } = trouble
  if (from !== own) return from.job !== '' && from.origin?.run !== undefined && from.origin.run === own.origin?.run
  if (!own.run?.annotated) return false
  const place = locate(trouble)
  const isIt = ({ title, file, line }: OwnAnnotation): boolean => {
    const isInFile = !!place && `/${file.replaceAll('\\', '/')}`.endsWith(`/${place.file}`)
    if (isInFile && line === place.line) return true
    // Two files may each have a test of this name.
    const isOfFile = isInFile || !place || title.includes(item.file ?? item.suite)
    return item.name !== '' && isOfFile && wordsOf(title).endsWith(wordsOf(item.name))
  }
  return own.run.annotated.some(isIt)
}
