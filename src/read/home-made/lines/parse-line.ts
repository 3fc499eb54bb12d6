import { caseLine, leadingCase, trailingCase } from './case-line.js'
import type { ResultLine } from './result-line.js'
import { hasBars, tableRow } from './table-row.js'
import { countedLine } from './total-line.js'
import { claimLine, planLine } from './claim-line.js'

const TIME = /\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?[ \t]+(?:[-|] )?/.source
const LEVEL = /(?:[\w.]{1,40} - )?\[?(?:INFO|WARN(?:ING)?|ERROR)\]?:?[ \t]+(?:[-|] )?/.source
const PLACE = /\[ *\d+\/(?<planned>\d{1,7})\] +|\d{1,5}[.)] +/.source
/** What a logger or a loop puts before the script's own words. Without a time, `ERROR` may be the result. */
const PREFIX = new RegExp(`^(?:${TIME}(?:${LEVEL})?|INFO:[\\w.]+:|\\[?INFO\\]?:? +)?(?:${PLACE})?`)

/** How Gradle, Maven and Ninja say that a step of the build failed. */
const BUILD_FAILURE = /^(?:> Task |BUILD FAIL|FAILURE: Build |FAILED: (?:\[code=|\S+\.o(?:bj)?\b))/

/** A workflow's error command, or a letter in place of a cross. */
const COMPLAINT = /^(?:::error(?: .*?)?::|[xX] +(?=\p{L}{2}))(.+)/u

/** What one line of a script's output says, if it is a result. */
export function parseLine(line: string): ResultLine | undefined {
  const trimmed = line.trim()
  const prefix = PREFIX.exec(trimmed)
  const result = resultIn(trimmed.slice(prefix?.[0].length), line.indexOf(trimmed))
  const planned = prefix?.groups?.planned
  return result?.kind === 'case' && planned ? { ...result, planned: Number(planned) } : result
}

function resultIn(text: string, indent: number): ResultLine | undefined {
  const complaint = COMPLAINT.exec(text)?.[1]
  if (complaint) return caseLine('errored', complaint, `${indent} complaint`, false)
  // An echoed command, a comment or a document.
  if (/^(?:[${"]|\++ |\/\/|::|##\[|\[[{"])/.test(text)) return undefined
  if (BUILD_FAILURE.test(text)) return undefined
  if (/^(?:Testing|Checking|Evaluating) \D.*\.\.\.$/.test(text)) return { kind: 'start' }
  const claim = claimLine(text)
  if (claim) return claim

  const counted = /\d/.test(text) ? (planLine(text) ?? countedLine(text)) : undefined
  if (hasBars(text) && !counted) return tableRow(text)
  const leading = leadingCase(text, indent)
  if (!leading || !counted) return counted ?? leading ?? (/^\w+[:=] *\d+$/.test(text) ? undefined : trailingCase(text))
  // `FAIL  retries: 2/3` is one case, `❌ docs-sync  0/4` four, and `FAIL: 2 of 5 checks failed` a total.
  const isCase =
    counted.kind === 'suite' &&
    (!leading.shape.endsWith('mark') || (leading.verdict === 'failed' && counted.tally.passed === counted.tally.total))
  return isCase ? leading : counted
}
