import { leadingCase, trailingCase } from './case-line.js'
import type { ResultLine } from './result-line.js'
import { hasBars, tableRow } from './table-row.js'
import { countedLine } from './total-line.js'
import { claimLine, planLine } from './claim-line.js'

/** A time, a logger's level and a place in the list, before what the script itself said. */
const PREFIX =
  /^(?:\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?[ \t]+(?:- )?(?:\[?(?:ERROR|WARN(?:ING)?)\]?:?[ \t]+)?)?(?:INFO:[\w.]+:|\[?INFO\]?:?[ \t]+(?:- )?)?(?:\[ *\d+\/(?<planned>\d{1,7})\] +|\d{1,5}[.)] +)?/

/** How Gradle, Maven and Ninja say that a step of the build failed. */
const BUILD_FAILURE = /^(?:> Task |BUILD FAIL|FAILURE: Build |FAILED: (?:\[code=|\S+\.o(?:bj)?\b))/

/** What one line of a script's output says, if it is a result. */
export function parseLine(line: string): ResultLine | undefined {
  const trimmed = line.trim()
  const prefix = PREFIX.exec(trimmed)
  const result = resultIn(trimmed.slice(prefix?.[0].length), line.indexOf(trimmed))
  const planned = prefix?.groups?.planned
  return result?.kind === 'case' && planned ? { ...result, planned: Number(planned) } : result
}

function resultIn(text: string, indent: number): ResultLine | undefined {
  // An echoed command, a comment or a document.
  if (/^(?:[${"]|\++ |\/\/|::|##\[|\[[{"])/.test(text)) return undefined
    if (BUILD_FAILURE.test(text)) return undefined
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
