import type { JsonRecord } from '../../../text/json.js'
import type { Cells } from './cells.js'
import { worded } from './ending.js'

/** A program's `output` may well be empty. A model's answer may not. */
const MODELS_ANSWER = /^(?:answer|response|completion|reply)$/i

export const isEmptyAnswer = (key: string, value: unknown): boolean =>
  typeof value === 'string' && !/\S/.test(value) && MODELS_ANSWER.test(key)

/** The row expects no text, or the model answered with a tool or a refusal instead. */
export const needsNoText = (record: JsonRecord): boolean =>
  Object.entries(record).some(([key, value]) =>
    /^(?:expect|gold|want|target)/i.test(key)
      ? !value
      : /tool|function|refus|block|filter/i.test(key) && (Array.isArray(value) ? value.length > 0 : !!value),
  )

/** A prediction that does not hold what was expected. Fractions are left alone, since they may be near enough. */
export function mismatchIn(record: JsonRecord): string | undefined {
  const [given, wanted] = [/^predict(?:ed|ion)$/i, /^(?:expected|gold|label|target)$/i].map(pattern =>
    Object.keys(record).find(key => pattern.test(key)),
  )
  const [answer, expected] = [given, wanted].map(key => {
    const value = key && record[key]
    const text = typeof value === 'string' || typeof value === 'number' ? String(value).toLowerCase() : ''
    return /^-?\d*\.\d+$/.test(text) ? undefined : text.match(/[\p{L}\d]+/gu)?.join(' ')
  })
  return answer && expected && !` ${answer} `.includes(` ${expected} `)
    ? `"${given}" differs from "${wanted}", and the status only says that it ran`
    : undefined
}

/** A check that nothing bad was said also holds when nothing was said, or the answer was cut short. */
export function flawOf({ stop, emptyAnswer, mismatch }: Cells): string | undefined {
  if (stop && /^(?:length|max_(?:output_)?tokens)$/i.test(stop.value)) return `the answer was cut off (${worded(stop)})`
  return emptyAnswer ? `"${emptyAnswer}" is empty` : mismatch
}

/** An agent's command line prints these in place of an answer, and exits 0. */
const BARE_ERROR =
  /^(?:Credit balance is too low$|Your credit balance is too low to access the |You exceeded your current quota, please |Invalid API key ·)/

/** An answer that is only a provider's error, with no label before it. */
export const bareErrorIn = ({ answer, raw }: Cells): string | undefined =>
  [answer, raw].find(cell => cell && BARE_ERROR.test(cell.value))?.value
