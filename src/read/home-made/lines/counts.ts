import { numberIn } from '../spelling.js'
import { CASE_NOUN, isWhole, tallyKey, type Tally } from '../tally.js'
import { MARK } from './case-line.js'

export const COUNT = '(?:[1-9]\\d{0,2}(?:,\\d{3})+|0|[1-9]\\d{0,8})(?!\\d|[.,]\\d)'
export const NOUN = `(?:[a-z-]+ )??(?:test cases|${CASE_NOUN}|skills?|suites?|files?|runs?|prompts?|answers?|rows?|items?)`
export const GOOD = 'passed|passing|pass|ok|correct|succeeded|successful|solved|resolved'
const OUTCOME = `${GOOD}|passes|failed|failing|failures?|fails?|incorrect|wrong|errors?|errored|skipped|skips?|pending|ignored|excluded|total`
export const ORNAMENT = new RegExp(`${MARK}|[\\p{Extended_Pictographic}\\ufe0f│┃║|*#]|[-=─━_]{2,}`, 'gu')

const RATIO = new RegExp(
  `(?<![\\w/.,-])(?:(?<verb>${GOOD}|failed)(?: in|:)? +)?(?<part>${COUNT})(?: ?/ ?| (?:out )?of )(?<whole>${COUNT})(?!/)(?: (?<noun>${NOUN}))?(?: +(?<outcome>${GOOD}|failed))?\\b`,
  'i',
)
const COUNT_FIRST = new RegExp(
  `(?<![\\w/.,#-]|\\b(?:test|case|check|scenario|step|trial) )(${COUNT}) (?:(?:${NOUN} )?(${OUTCOME})(?: ${CASE_NOUN})?|(test cases|${CASE_NOUN})(?: run| ran)?)\\b`,
  'gi',
)
const LABEL_FIRST = new RegExp(
  `\\b(?:${CASE_NOUN}[ _])?(${OUTCOME}|run|${CASE_NOUN})(?:[ _]${CASE_NOUN})?(?: ?[:=] *| )(${COUNT})(?![/%]| ?m?s\\b)`,
  'gi',
)

/** What may stand beside the counts: shares, times, and counts of other things. */
const ASIDE =
  /\([^()]*\)|\[[^[\]]*\]|\b(?:in|after|took) [\d.]+ ?\w*|[\d.]+ ?(?:%|m?s\b|seconds?)|\b\d+ [a-z]+(?: out)?\b|\b\w+ ?[:=] ?[\d.$]+\S*|\b(?:and|with|of|out|ran|run|passed|failed|pass|fail|ok)\b|\d\.\d+|[\s,;.!:·•—–/=-]+|\)/gi

interface Counted {
  tally: Tally
  before: string
  /** A word says that these are passes or failures. */
  said: boolean
  /** Other words follow the figures. */
  hasRemark?: boolean
}

/** `3/4`, `passed 3 of 4 tests` or `1/4 failed`. */
export function ratioIn(text: string): Counted | undefined {
  const match = RATIO.exec(text)
  if (!match) return undefined
  const { verb, part, whole, outcome = verb } = match.groups ?? {}
  const [count = 0, total = 0] = [numberIn(part), numberIn(whole)]
  const after = text.slice(match.index + match[0].length)
  const hasRemark = after.replace(ASIDE, '') !== ''
  if (
    count > total ||
    (hasRemark && !/^(?: \([^()]*\))?(?: {2}| [-–—] |[,:;] )/.test(after)) ||
    (!outcome && match[0].includes(' of '))
  )
    return undefined
  const key = outcome?.toLowerCase() === 'failed' ? 'failed' : 'passed'
  return {
    tally: { ...tallyIn(after, COUNT_FIRST), [key]: count, total },
    before: text.slice(0, match.index),
    said: outcome !== undefined,
    hasRemark,
  }
}

/** `3 passed, 1 failed` or `Passed: 3  Failed: 1`. */
export function countsIn(text: string): Counted | undefined {
  const patterns =
    /\b(?:pass|fail)[a-z]* ?[:=] *\d+(?! (?:pass|fail|test|check))|^\D*\b(?:pass|fail)ed \d+(?:,|$)/i.test(text)
      ? [LABEL_FIRST, COUNT_FIRST]
      : [COUNT_FIRST]
  const start = Math.min(...patterns.map(pattern => text.search(pattern) >>> 0))
  if (start >= text.length) return undefined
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
  const hasBoth = tally.passed !== undefined && tally.failed !== undefined
  if (!hasBoth && (!isEnough || rest.replace(ASIDE, ''))) return undefined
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
