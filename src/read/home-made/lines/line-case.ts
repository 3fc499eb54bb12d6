import type { ReadCase, ReadFailure } from '../../reading.js'
import { passBeside } from '../doubtful-pass.js'
import { caughtErrorIn, isErrorText } from '../error-words.js'
import type { CaseLine } from './result-line.js'

/** A diff, a comparison, or the answer that lost it. */
export const COMPARES =
  /^(?:\d+(?:,\d+)?[acd]\d|@@ |--- |[<>] )|^\W{0,3}(?:want(?:ed)?|expect(?:ed)?|got|actual|answer|output|response|received|diff)\b/i
/** Times, scores and settings. */
const FIGURES =
  /(?:exit|rc|status|code|exited with)[ a-z]{0,12}[ =:]+\d+|\b(?!err|reason)\w+=\S+|\b\w+:? (?:\[\]|[\d.]+%?(?![\d.]| \p{L}))|[\d.]+ ?m?s\b|\$[\d.]+/giu
const ANSWER = /\b(?:got|actual|answer|output|response|received)\b/i
/** A script that swallows an error is left with no answer. */
const EMPTY_ANSWER = /\b(?:got|actual|answer|output|response)(?: \w+)?[:=]? *(?:''|""|None|null|undefined)(?:$|[,;)])/i

const saysNothing = (text: string): boolean => text.length <= 200 && !/[\p{L}\d]/u.test(text.replace(FIGURES, ''))

export function caseOfLine(line: CaseLine, suite: string): ReadCase {
  const { verdict, name, remark, calls } = line
  if (verdict === 'passed') return { ...passBeside(name, suite, line), calls }
  if (verdict === 'skipped') return { outcome: 'skipped', name, suite, message: unwrapped(remark) || undefined }
  return { outcome: 'failed', name, suite, calls, ...failureOf(line) }
}

function failureOf(line: CaseLine): Pick<ReadFailure, 'message' | 'trace' | 'certain' | 'causeUnknown'> {
  const { remark, details = [], showsAnswer, calls, counters = {} } = line
  const haveCallsFailed = Object.entries(counters).some(
    ([key, count]) => key.endsWith('errors') && count === calls && count !== 0,
  )
  if (haveCallsFailed) return { message: remark, trace: details.join('\n'), causeUnknown: true }
  const said = [unwrapped(remark), ...details].filter(text => !saysNothing(text))
  const [first] = said
  if (first === undefined)
    return showsAnswer ? { message: remark, certain: true } : { message: unwrapped(remark), causeUnknown: true }
  // `got: ERROR: …` is what the script caught, where `got: connection refused` may be an answer.
  const caught = said.map(caughtErrorIn).find(Boolean)
  if (caught) return { message: caught }
  if (said.some(text => EMPTY_ANSWER.test(text)) && !said.some(isErrorText))
    return { message: first, trace: said.join('\n'), causeUnknown: true }
  // An error that is printed under the comparison is why there was nothing to compare.
  const labelled =
    said.some(text => COMPARES.test(text) || ANSWER.test(text)) &&
    said.find(text => /^(?:error|exception):/i.test(text))
  if (labelled && said.every(text => !ANSWER.test(text) || EMPTY_ANSWER.test(text)))
    return { message: labelled, trace: said.slice(said.indexOf(labelled)).join('\n') }
  if (COMPARES.test(first)) return { message: first, trace: said.join('\n'), certain: true }
  const end = said.findIndex(text => COMPARES.test(text))
  const error = said.slice(0, end < 0 ? undefined : end)
  return {
    message: error.find(text => isErrorText(text) && !text.startsWith('Traceback')) ?? first,
    trace: error.length > 1 ? error.join('\n') : undefined,
  }
}

const unwrapped = (text: string): string => /^\((.*)\)$/.exec(text)?.[1] ?? text
