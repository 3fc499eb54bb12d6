import { oneOf, snakeCase } from '../spelling.js'
import { countsIn, ORNAMENT, ratioIn } from './counts.js'
import type { SuiteLine, TotalLine } from './result-line.js'

const isOverall =
  oneOf(`total totals overall all summary result results final done finished complete completed tests test
  checks cases scenarios evals eval evaluation suite run accuracy pass rate grand ran ok pass passed fail failed success status with the got`)

/** Counts of something that is no result. */
const NOT_RESULTS =
  /\b(?:scores?|points?|rating|grade|progress|epoch|step|batch|shard|page|chunk|part|attempt|retry|try|round|iteration|worker|stage|layer|coverage|lines|branches|statements|functions|memory|disk|date|ready|replicas|tokens|downloading|uploading|processing|processed|loading|loaded|fetching|building|compiling|installing|pulling|embedding|indexing)[\s.:…]*$|^(?:downloading|uploading|processing|loading|fetching|building|compiling|installing|pulling|receiving|resolving)\b/i

/** `5 passed, 0 failed`, `Passed: 5  Failed: 0`, `TOTAL 90/96 (94%)` or `Testing docs-sync... 3/4`. */
export function countedLine(line: string): TotalLine | SuiteLine | undefined {
  if (line.length > 400 || /%\||it\/s|s\/it|[█▓░]/.test(line)) return undefined
  const text = line.replace(ORNAMENT, '  ').trim()
  const found = ratioIn(text) ?? countsIn(text)
  if (!found) return undefined

  const { tally, before, said } = found
  const name = before
    .replace(/\d?[\d.]{0,8}\d ?%|\b[01]\.\d+/, '')
    .replace(/(?<![\s.:…([=—–-])[\s.:…([=—–-]+$/, '')
    .replace(/^(?:Testing|Checking|Running|Evaluating):? +/, '')
    .replace(/^\[(.*)\]$/, '$1')
  const shape = `${/[│┃║|]/.test(line) ? 'table' : name === before.slice(0, name.length) ? 'line' : 'progress'} ${Object.keys(tally).join()}`
  if (
    snakeCase(name)
      .split(/[._]/)
      .every(word => !word || isOverall(word))
  ) {
    return said || /total|overall|result|accuracy|pass|summary/i.test(name)
      ? { kind: 'total', tally, shape, firm: true }
      : undefined
  }
  // A name stands apart from its figures, and a sentence does not.
  const isApart =
    /(?:[:…=(\]\t]|\.\.| [ —–-]) *$/.test(before) ||
    (!name.includes(' ') && (said || before !== line.slice(0, before.length)))
  const isPlain = tally.passed !== undefined && tally.failed !== undefined && line.startsWith(before)
  if (!(isApart || isPlain) || !/\p{L}/u.test(name) || (!said && NOT_RESULTS.test(name))) return undefined
  return { kind: 'suite', name, tally, shape, firm: said || /^(?:Testing|Evaluating) \S+(?:\.\.\.|…|:)/.test(text) }
}
