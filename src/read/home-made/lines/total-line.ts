import { numberIn, oneOf, snakeCase } from '../spelling.js'
import { CASE_NOUN, isWhole, tallyKey, type Tally } from '../tally.js'
import { MARK } from './case-line.js'
import type { ClaimLine, PlanLine, SuiteLine, TotalLine } from './result-line.js'

const COUNT = '(?:[1-9]\\d{0,2}(?:,\\d{3})+|0|[1-9]\\d{0,8})(?!\\d|[.,]\\d)'
const NOUN = `(?:[a-z-]+ )??(?:test cases|${CASE_NOUN}|skills?|suites?|files?|runs?|prompts?|answers?|rows?|items?)`
const GOOD = 'passed|passing|pass|ok|correct|succeeded|successful|solved|resolved'
const OUTCOME = `${GOOD}|passes|failed|failing|failures?|fails?|incorrect|wrong|errors?|errored|skipped|skips?|pending|ignored|excluded|total`
const ORNAMENT = new RegExp(`${MARK}|[\\p{Extended_Pictographic}\\ufe0f│┃║|*#]|[-=─━_]{2,}`, 'gu')

const RATIO = new RegExp(
  `(?<![\\w/.,-])(?:(?<verb>${GOOD}|failed)(?: in|:)? +)?(?<part>${COUNT})(?: ?/ ?| (?:out )?of )(?<whole>${COUNT})(?!/)(?: (?<noun>${NOUN}))?(?: +(?<outcome>${GOOD}|failed))?\\b`,
  'i',
)
const COUNT_FIRST = new RegExp(
  `(?<![\\w/.,-])(${COUNT}) (?:(?:${NOUN} )?(${OUTCOME})(?: ${CASE_NOUN})?|(test cases|${CASE_NOUN})(?: run| ran)?)\\b`,
  'gi',
)
const LABEL_FIRST = new RegExp(
  `\\b(?:${CASE_NOUN}[ _])?(${OUTCOME}|run|${CASE_NOUN})(?:[ _]${CASE_NOUN})?(?: ?[:=] *| )(${COUNT})(?![/%]| ?m?s\\b)`,
  'gi',
)

/** What may stand beside the counts: shares, times, and counts of other things. */
const ASIDE =
  /\([^()]*\)|\[[^[\]]*\]|\b(?:in|after|took) [\d.]+ ?\w*|[\d.]+ ?(?:%|m?s\b|seconds?)|\b\d+ [a-z]+(?: out)?\b|\b\w+ ?[:=] ?[\d.$]+\S*|\b(?:and|with|of|out|ran|run|passed|failed|pass|fail|ok)\b|[\s,;.!:·•—–/=-]+/gi

const isOverall =
  oneOf(`total totals overall all summary result results final done finished complete completed tests test
  checks cases scenarios evals eval evaluation suite run accuracy pass rate grand ran ok pass passed fail failed success status`)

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
  if (!isApart || !/\p{L}/u.test(name) || (!said && NOT_RESULTS.test(name))) return undefined
  return { kind: 'suite', name, tally, shape, firm: said || /^(?:Testing|Evaluating) \S+(?:\.\.\.|…|:)/.test(text) }
}

interface Counted {
  tally: Tally
  before: string
  /** A word says that these are passes or failures. */
  said: boolean
}

function ratioIn(text: string): Counted | undefined {
  const match = RATIO.exec(text)
  if (!match) return undefined
  const { verb, part, whole, outcome = verb } = match.groups ?? {}
  const [count = 0, total = 0] = [numberIn(part), numberIn(whole)]
  const after = text.slice(match.index + match[0].length)
  if (count > total || after.replace(ASIDE, '') || (!outcome && match[0].includes(' of '))) return undefined
  const key = outcome?.toLowerCase() === 'failed' ? 'failed' : 'passed'
  return {
    tally: { ...tallyIn(after, COUNT_FIRST), [key]: count, total },
    before: text.slice(0, match.index),
    said: outcome !== undefined,
  }
}

function countsIn(text: string): Counted | undefined {
  const patterns =
    /\b(?:pass|fail)[a-z]* ?[:=] *\d+(?! (?:pass|fail|test|check))|^\D*\b(?:pass|fail)ed \d+(?:,|$)/i.test(text)
      ? [LABEL_FIRST, COUNT_FIRST]
      : [COUNT_FIRST]
  const start = Math.min(...patterns.map(pattern => text.search(pattern) >>> 0))
  const counts = text.slice(start)
  const rest = patterns.reduce((left, pattern) => left.replace(pattern, ' '), counts)
  const tally = {
    ...tallyIn(counts.replace(LABEL_FIRST, patterns.length > 1 ? ' ' : '$&'), COUNT_FIRST),
    ...(patterns.length > 1 && tallyIn(counts, LABEL_FIRST)),
  }
  const outOf = new RegExp(`\\bof (${COUNT})`).exec(counts)?.[1]
  if (outOf) tally.total ??= numberIn(outOf)
  // `Passed: 5` on a line of its own is part of a longer summary.
  const isEnough =
    isWhole(tally) ||
    (patterns.length === 1 && (tally.passed ?? tally.failed) !== undefined && /pass|fail/i.test(counts))
  if (!isEnough || rest.replace(ASIDE, '')) return undefined
  return { tally, before: text.slice(0, start), said: true }
}

function tallyIn(text: string, pattern: RegExp): Tally {
  const tally: Tally = {}
  for (const [, first = '', second, noun = ''] of text.matchAll(pattern)) {
    const [label, count] = pattern === LABEL_FIRST ? [first, second] : [second ?? noun, first]
    const key = tallyKey(label) ?? 'total'
    tally[key] ??= numberIn(count)
  }
  return tally
}

const SUBJECT = `(?:(?:the )?${NOUN}|test suite|suite|eval|evaluation)`
const GOOD_CLAIM = new RegExp(
  `^(?:(?:all|everything)(?: is)?(?: ${SUBJECT})? (?:${GOOD}|clean|good|green|clear)|${SUBJECT} passed|no failures|clean|success|${GOOD})$`,
  'i',
)
const BAD_CLAIM = new RegExp(
  `^(?:(?:(?:some|one or more) )?${SUBJECT} failed|there were failures|FAIL(?:ED|URE)?)$`,
  'i',
)

export function claimLine(line: string): ClaimLine | undefined {
  if (line.length > 100) return undefined
  const text = line
    .replace(ORNAMENT, ' ')
    .replace(/[.!\s]+$/, '')
    .replace(
      /^\s*(?:(?:overall|final|test) )?(?:results?|overall|verdict|summary|pass|fail(?:ed)?|ok)(?::| -| {2}) */i,
      '',
    )
    .trim()
  if (GOOD_CLAIM.test(text)) return { kind: 'claim', passed: true }
  return BAD_CLAIM.test(text) ? { kind: 'claim', passed: false } : undefined
}

const PLAN = new RegExp(`^(?:Running|Evaluating) (${COUNT}) (?:test cases|tests|cases|checks|scenarios)[.…:]*$`)

export function planLine(text: string): PlanLine | undefined {
  const total = numberIn(PLAN.exec(text)?.[1])
  return total === undefined ? undefined : { kind: 'plan', total }
}
