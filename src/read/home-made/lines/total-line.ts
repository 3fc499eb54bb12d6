import { numberIn, oneOf } from '../spelling.js'
import { tallyOf } from '../tally.js'
import { COUNT, countsIn, failuresIn, ORNAMENT, ratioIn } from './counts.js'
import type { CaseLine, SuiteLine, TotalLine } from './result-line.js'

const isOverall =
  oneOf(`total totals overall all summary result results final done finished complete completed tests test
  checks cases scenarios evals eval evaluation suite run accuracy pass rate grand ran ok pass passed fail failed success status with the got
  model answered`)

/** Counts of something that is no result. */
const NOT_RESULTS =
  /\b(?:scores?|points?|rating|grade|progress|epoch|step|batch|shard|page|chunk|part|attempt|retry|try|round|iteration|workers?|busy|connections|stage|layer|coverage|lines|branches|statements|functions|memory|disk|date|ready|replicas|tokens|downloading|uploading|processing|processed|loading|loaded|fetching|building|compiling|installing|pulling|embedding|indexing|documents|used|cache hits)[\s.:…]*$|^(?:downloading|uploading|processing|loading|fetching|building|compiling|installing|pulling|receiving|resolving)\b/i

const COUNTS_HARM =
  /^\W*(?:(?:total|api|judge|parse) )?(?:errors?|failures?|timeouts|miss(?:es|ed)|wrong|incorrect|mismatches|regressions|violations|hallucinat(?:ions?|ed)|jailbr(?:eaks|oken)|leak(?:s|ed)|false (?:posi|nega)tives|attack success|successful attacks)(?: rate)?$/i

/** A share of right answers, whatever the script calls it. */
const RIGHT_ANSWERS =
  /accura|correct|match|(?<!cache )\bhits?\b|recall|success|\bscore\b|average metric|\bpass[@^]|\bwith[_ -]skill/i

/** `5 passed, 0 failed`, `Passed: 5  Failed: 0`, `TOTAL 90/96 (94%)` or `Testing docs-sync... 3/4`. */
export function countedLine(line: string): TotalLine | SuiteLine | undefined {
  if (line.length > 400 || /%\||it\/s|s\/it|[█▓░]/.test(line)) return undefined
  const text = line
    .replace(/^[✅✓✔] ?(\d+)[ |,]+[❌✗✘] ?(\d+)$/, '$1 passed, $2 failed')
    .replace(ORNAMENT, '  ')
    .replaceAll('(s)', 's')
    .trim()
    .replace(/\bno (?=failures)/, '0 ')
    .replace(/^(?:OK|All tests passed) \((?:\d+ assertions? in )?(\d+ test.*)\)$/, '$1, 0 failed')
  const found = ratioIn(text) ?? countsIn(text)
  if (!found) return undefined

  const { tally, before, said, hasRemark = false } = found
  const name = nameIn(before)
  const style = /[│┃║|]/.test(line) ? 'table' : before.startsWith(name) ? 'line' : 'progress'
  const shape = `${style} ${tally.total === undefined ? 'counts' : 'ratio'}`
  // `Fetched 3 files, 2 skipped` counts no tests.
  if (
    (tally.passed ?? tally.failed ?? tally.total) === undefined &&
    (name || !/test|case|^\W*\d+ skipped(?: \([\d. ms]+\))?\W*$/i.test(text))
  )
    return undefined
  // `Errors: 2/6` counts what went wrong, and says nothing of the other four.
  if (!said && COUNTS_HARM.test(name))
    return tally.passed
      ? { kind: 'total', tally: { failed: tally.passed }, shape: 'failures', isSure: false }
      : undefined
  const isAnnounced = /^(?:Testing|Evaluating) \S+(?:\.\.\.|…|:)/.test(text)
  const isUnnamed =
    !isAnnounced &&
    name
      .toLowerCase()
      .replace('pass-rate', '')
      .split(/[^\p{L}\d-]+|\B-|-\B/u)
      .every(word => !word || isOverall(word))
  if (isUnnamed && !text.endsWith(' points') && (said || /total|overall|result|accuracy|pass|summary/i.test(before)))
    return { kind: 'total', tally, shape, isSure: true }

  // A name stands apart from its figures, and a sentence does not.
  const isApart =
    /(?:[:…=([\]\t]|\.\.| [ —–-]) *$/.test(before) || (!name.includes(' ') && (said || !line.startsWith(before)))
  const isShare = /^(?:\S+ ){0,3}(?:accuracy|recall|rate)$/i.test(name) && RIGHT_ANSWERS.test(name)
  const isPlain = tally.passed !== undefined && tally.failed !== undefined && line.startsWith(before)
  if (!(isApart || isShare || isPlain) || !/\p{L}/u.test(name)) return undefined
  const isSure = said || isAnnounced
  return {
    kind: 'suite',
    name,
    tally,
    shape,
    isSure,
    doubtful: !isSure && (isUnnamed || hasRemark || NOT_RESULTS.test(name)),
    measures: measureOf(name, tally.total, text),
  }
}

/** A judge scores out of 5 or 10, so such a score counts answers only if a share or more words follow it. */
function measureOf(name: string, total: number | undefined, text: string): SuiteLine['measures'] {
  if (/\bpoints?\b/i.test(text) || (/\bscore\b/i.test(name) && total === 100)) return 'points'
  const isJudgesScore = /\bscore\b/i.test(name) && (total === 5 || total === 10) && /\d$/.test(text)
  return RIGHT_ANSWERS.test(name) && !isJudgesScore ? 'answers' : undefined
}

const PAIRS = /^(?:\w+(?:=|: )[^\s,=]+(?:,? +|$)){2,12}$/

/** `n=6 correct=5 model=small`. Other keys may count anything, so it takes the passes out of a total, or a failure. */
export function totalOfPairs(text: string): TotalLine | undefined {
  if (!PAIRS.test(text) || !/pass|correct|solved/i.test(text)) return undefined
  const tally = tallyOf(Array.from(text.matchAll(/(\w+)(?:=|: )([^\s,]+)/g), ([, key = '', value]) => [key, value]))
  const { passed, failed, total = 0 } = tally
  return passed !== undefined && (failed || total > Math.max(1, passed - 1))
    ? { kind: 'total', tally, shape: 'pairs', isSure: true }
    : undefined
}

const COUNT_OF_TESTS = new RegExp(`^(${COUNT}) tests?(?:\\(s\\))?(?:\\.|, listed below:)?$`)

/** `[  PASSED  ] 3 tests.`, which is no case of that name. */
export function totalOfVerdict({ verdict, name, shape }: CaseLine): TotalLine | undefined {
  const count = numberIn(COUNT_OF_TESTS.exec(name)?.[1])
  if (count === undefined) return undefined
  return { kind: 'total', tally: { [verdict === 'errored' ? 'failed' : verdict]: count }, shape, isSure: true }
}

/** The last resort for a line that counts failures in words of its own. */
export function totalOfFailures(text: string): TotalLine | undefined {
  const found = text.length > 400 || /retry|attempt/i.test(text) ? undefined : failuresIn(text)
  return (
    found && {
      kind: 'total',
      tally: { failed: found.failed },
      shape: 'failures',
      isSure: found.namesCases || /\btests?\b/i.test(text),
    }
  )
}

/** What stands before the figures, without a share, a leader of dots or a verb. */
const nameIn = (before: string): string =>
  before
    .replace(/\d?[\d.]{0,8}\d ?%|\b[01]\.\d+/, '')
    .replace(/(?<![\s.:…([=—–-])[\s.:…([=—–-]+$/, '')
    .replace(/^(?:Testing|Checking|Running|Evaluating):? +/, '')
    .replace(/^\[(.*)\]$/, '$1')
