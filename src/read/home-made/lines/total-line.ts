import { oneOf } from '../spelling.js'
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
  const text = line.replace(ORNAMENT, '  ').replaceAll('(s)', 's').trim()
  const found = ratioIn(text) ?? countsIn(text)
  if (!found) return undefined

  const { tally, before, said, hasRemark = false } = found
  const name = nameIn(before)
  const style = /[│┃║|]/.test(line) ? 'table' : before.startsWith(name) ? 'line' : 'progress'
  const shape = `${style} ${tally.total === undefined ? 'counts' : 'ratio'}`
  const isAnnounced = /^(?:Testing|Evaluating) \S+(?:\.\.\.|…|:)/.test(text)
  const isUnnamed =
    !isAnnounced &&
    name
      .toLowerCase()
      .replace('pass-rate', '')
      .split(/[^\p{L}\d-]+|\B-|-\B/u)
      .every(word => !word || isOverall(word))
  if (isUnnamed && (said || /total|overall|result|accuracy|pass|summary/i.test(before)))
    return { kind: 'total', tally, shape, firm: true }

  // A name stands apart from its figures, and a sentence does not.
  const isApart =
    /(?:[:…=(\]\t]|\.\.| [ —–-]) *$/.test(before) || (!name.includes(' ') && (said || !line.startsWith(before)))
  const isPlain = tally.passed !== undefined && tally.failed !== undefined && line.startsWith(before)
  if (!(isApart || isPlain) || !/\p{L}/u.test(name)) return undefined
  const firm = said || isAnnounced
  return {
    kind: 'suite',
    name,
    tally,
    shape,
    firm,
    doubtful: !firm && (isUnnamed || hasRemark || NOT_RESULTS.test(name)),
  }
}

/** What stands before the figures, without a share, a leader of dots or a verb. */
const nameIn = (before: string): string =>
  before
    .replace(/\d?[\d.]{0,8}\d ?%|\b[01]\.\d+/, '')
    .replace(/(?<![\s.:…([=—–-])[\s.:…([=—–-]+$/, '')
    .replace(/^(?:Testing|Checking|Running|Evaluating):? +/, '')
    .replace(/^\[(.*)\]$/, '$1')
