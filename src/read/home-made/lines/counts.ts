import { numberIn } from '../spelling.js'
import { CASE_NOUN, completed, isWhole, tallyKey, type StatedCounts } from '../tally.js'
import { MARK } from './case-line.js'

export const COUNT = '(?:[1-9]\\d{0,2}(?:,\\d{3})+|0|[1-9]\\d{0,8})(?!\\d|[.,]\\d)'
export const NOUN = `(?:[a-z-]+ )??(?:test cases|${CASE_NOUN}|skills?|suites?|files?|runs?|prompts?|answers?|rows?|items?)`
export const GOOD = 'passed|passing|pass|ok|correct|succeeded|successful|solved|resolved|matched'
export const ORNAMENT = new RegExp(`${MARK}|[\\p{Extended_Pictographic}\\ufe0f│┃║|*#]|[-=─━_]{2,}`, 'gu')

type CountKind = keyof StatedCounts | 'undecided'

/** Beside a tally's own words, these are clear in a line of counts. As keys or alone they may mean anything. */
const MORE_WORDS: [CountKind, string][] = [
  ['passed', 'right|matched|expected(?:ly)? fail(?:ures?|ed)?|xfail(?:ed)?'],
  [
    'errors',
    'unexpected(?:ly)? pass(?:es|ed)?|xpass(?:ed)?|timeouts?|timed out|crash(?:es|ed|ing)|aborted|exceptions?',
  ],
  ['skipped', 'not ?run|disabled|todos?|filtered(?: out)?|inactive|omi(?:tted|ssions?)'],
  ['undecided', 'partial|inconclusive|review|blocked|undefined|ambiguous|unscored|invalid|cancell?ed|incomplete'],
  ['total', 'tested|count'],
]
const MORE_KINDS = MORE_WORDS.map(([kind, words]) => ({ kind, pattern: new RegExp(`^(?:${words})$`, 'i') }))
const OUTCOME = `${MORE_WORDS.map(([, words]) => words).join('|')}|${GOOD}|passes|success(?:es)?|failed|failing|failures?|fails?|incorrect|wrong|errors?|errored|skipped|skips?|pendings?|ignored|excluded|total`

const RATIO = new RegExp(
  `(?<![\\w/.,-])(?:(?<verb>${GOOD}|passes|failed)(?: in|:)? +)?(?<part>${COUNT})(?: ?/ ?| (?:out )?of )(?<whole>${COUNT})(?!/)` +
    `(?: (?:${NOUN}|[a-z]+(?= (?:passed|correct|failed)\\b)))?(?: +(?:(?:were|was|are) )?(?<outcome>${GOOD}|correctly|right|bestanden|aprobad[oa]s|corre[c]?t[oa]s|passaram|failed))?\\b`,
  'i',
)
const COUNT_FIRST = new RegExp(
  `(?<![\\w/.,#-]|\\b(?:test|case|check|scenario|step|trial) )(?<count>${COUNT}) ` +
    `(?:(?:${NOUN} )??(?<label>${OUTCOME})(?: ${CASE_NOUN})?|(?<noun>test cases|${CASE_NOUN})(?: run| ran)?)\\b`,
  'gi',
)
const LABEL_FIRST = new RegExp(
  `\\b(?:${CASE_NOUN}[ _])?(?<label>${OUTCOME}|run|${CASE_NOUN})(?:[ _]${CASE_NOUN})?(?: *[:=] *|[ \\t])(?<count>${COUNT})(?![/%]| ?m?s\\b)`,
  'gi',
)
/** In `8 passed 2 failed` a number follows a label too, so without colons the last label must have one. */
const HAS_LABELS_FIRST =
  /\b(?:pass|fail)[a-z]* *[:=] *\d+(?! (?:pass|fail|test|check))|^\D*\b(?:pass|fail)ed \d+(?:,|$)|\b(?:pass|fail)[a-z]*[ \t]\d+\b.*\b(?:pass|fail)[a-z]*[ \t]\d+\b(?![.%]| ?[a-z])|^\W*(?:pass|fail)[a-z]*[ \t]\d+\b.*\b(?:pass|fail)[a-z]*[ \t]\d/i

/** What may stand beside the counts: shares, times, and counts of other things. */
const ASIDE =
  /\([^()]*\)|\[[^[\]]*\]|\b(?:in|after|took) [\d.]+ ?\w*|[\d.]+ ?(?:%|m?s\b|seconds?)|\b\d+ [a-z]+(?: out)?\b|\b\w+ ?[:=] ?[\d.$]+\S*|\b(?:and|with|of|out|ran|run|passed|failed|pass|fail|ok)\b|\d\.\d+|[\s,;.!:·•—–/=-]+|[)\]]/gi

/** A count of anything, and the things whose count takes no case from the passes. */
const ANY_COUNT =
  /(?<![\w.:])(?<count>\d+) (?<word>[a-z]+)|\b(?<label>[a-z]+) ?[:=] *(?<labelled>\d+)(?![\d.:%]| ?m?s\b)/gi
const NO_CASES =
  /^(?:assert\w*|expect(?:ation)?s?|warn\w*|notifications?|notes?|suites?|files?|groups?|steps?|m?s|(?:milli)?sec\w*|min\w*|time|duration|elapsed|seed|tokens|calls|requests|workers|retries|flaky|ran|tried|executed|requirements)$/i
const STARTED = /\b(?:tried|executed|ran): *(\d+)|\b(\d+) (?:ran|executed)\b/i

interface Counted {
  tally: StatedCounts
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
    (hasRemark && !/^(?: \([^()]*\)|[)\]])?(?: {2}| [-–—·•] |[,:;] | on | across | points$)/.test(after)) ||
    (!outcome && match[0].includes(' of '))
  )
    return undefined
  const key = outcome?.toLowerCase() === 'failed' ? 'failed' : 'passed'
  const { undecided = 0, ...others } = countsBy(after, COUNT_FIRST)
  // `2/2 passed (1 errored)` leaves the third case out of its ratio.
  const outside = key === 'passed' && count === total ? (others.errors ?? 0) : 0
  const tally = { ...others, [key]: count, total: total + outside }
  return {
    tally: undecided && count === total ? leavingOpen(tally, undecided) : tally,
    before: text.slice(0, match.index),
    said: outcome !== undefined,
    hasRemark,
  }
}

/** `3 passed, 1 failed` or `Passed: 3  Failed: 1`. */
export function countsIn(text: string): Counted | undefined {
  const hasLabelsFirst = HAS_LABELS_FIRST.test(text)
  const start = Math.min(text.search(COUNT_FIRST) >>> 0, hasLabelsFirst ? text.search(LABEL_FIRST) >>> 0 : Infinity)
  if (start >= text.length) return undefined
  const counts = text.slice(start)
  const unlabelled = hasLabelsFirst ? counts.replace(LABEL_FIRST, ' ') : counts
  const rest = unlabelled.replace(COUNT_FIRST, ' ')
  const { undecided = 0, ...tally } = {
    ...countsBy(unlabelled, COUNT_FIRST),
    ...(hasLabelsFirst && countsBy(counts, LABEL_FIRST)),
  }
  const outOf = new RegExp(`\\bof (${COUNT})`).exec(counts)?.[1]
  if (outOf) tally.total ??= numberIn(outOf)

  // `Passed: 5` on a line of its own is part of a longer summary.
  const isEnough =
    isWhole(tally) ||
    // `3 scenarios (3 pending)` accounts for every case.
    (tally.total !== undefined &&
      tally.total > 0 &&
      tally.total === undecided + (tally.skipped ?? 0) + (tally.errors ?? 0)) ||
    (!hasLabelsFirst && (tally.passed ?? tally.failed ?? tally.skipped) !== undefined && /pass|fail|skip/i.test(counts))
  const hasBoth = tally.passed !== undefined && tally.failed !== undefined
  if (!hasBoth && (!isEnough || rest.replace(ASIDE, ''))) return undefined
  const unexplained = undecided + (tally.passed === undefined ? unknownCountsIn(rest) + notStartedIn(rest, tally) : 0)
  return { tally: unexplained ? leavingOpen(tally, unexplained) : tally, before: text.slice(0, start), said: true }
}

/** How many cases a line counts under words that are not understood. */
function unknownCountsIn(text: string): number {
  let sum = 0
  for (const { groups = {} } of text.matchAll(ANY_COUNT))
    if (!NO_CASES.test(groups.word ?? groups.label ?? '')) sum += Number(groups.count ?? groups.labelled)
  return sum
}

/** In `Cases: 3  Tried: 1`, two never began. */
function notStartedIn(text: string, { total = 0, skipped = 0 }: StatedCounts): number {
  const [, labelled, started = labelled] = STARTED.exec(text) ?? []
  return started === undefined ? 0 : Math.max(0, total - skipped - Number(started))
}

/** The tally with so many cases that neither passed nor failed, which leaves its total above the rest. */
function leavingOpen(tally: StatedCounts, open: number): StatedCounts {
  const { passed, failed, skipped, total } = completed({ failed: 0, ...tally })
  if (tally.passed === undefined) return { passed: Math.max(0, passed - open), failed, skipped, total }
  return { passed, failed, skipped, total: Math.max(total, passed + failed + skipped + open) }
}

/** Different words for errors or skips add up. Of the others the first counts: `4 tests, 9 assertions`. */
function countsBy(text: string, pattern: RegExp): Partial<Record<CountKind, number>> {
  const counts: Partial<Record<CountKind, number>> = {}
  const seen = new Set<string>()
  for (const { groups = {} } of text.matchAll(pattern)) {
    const label = (groups.label ?? groups.noun ?? '').toLowerCase()
    const extra = MORE_KINDS.find(more => more.pattern.test(label))?.kind
    const kind = extra ?? tallyKey(label) ?? 'total'
    const addsUp = kind === 'errors' || kind === 'skipped' || (extra !== undefined && kind !== 'total')
    if (counts[kind] === undefined || (addsUp && !seen.has(label)))
      counts[kind] = (counts[kind] ?? 0) + (numberIn(groups.count) ?? 0)
    seen.add(label)
  }
  return counts
}

const FAILURE_COUNT = new RegExp(
  `(?<![\\w/.,#:-]|\\b(?:test|case|check|scenario|step|trial|attempt|try|of) )(?<count>${COUNT}) (?:(?<noun>${CASE_NOUN}) (?:ha(?:s|ve) )?)?(?:failed|failing|failures?|leaked memory)(?: (?<after>${CASE_NOUN}))?(?=$|[,;.!:)]| (?:in|is|are|out|of|and)\\b| [(|])` +
    `|\\b(?:(?<label>fail(?:ed|ing) (?:${CASE_NOUN}|files)|(?:container|block|hook|suite|set-?up|\\w+All)s? failed|unexpected failures)[ \\t]*[:=\\t][ \\t]*|^Failed (?=\\d+ (?:and|of|tests?)\\b))(?<labelled>${COUNT})` +
    `|^(?<share>${COUNT})/\\d+ test failures|\\b(?<good>${COUNT}) (?:out )?of (?<all>${COUNT}) (?:\\([\\d.%]+\\) )?tests (?:successful|passed)`,
  'i',
)

/** A count of failures in a line that is otherwise not understood: `*** 1 failure is detected`. */
export function failuresIn(text: string): { failed: number; namesCases: boolean } | undefined {
  const { count, labelled, share, good, all, noun, after, label } = FAILURE_COUNT.exec(text)?.groups ?? {}
  const failed = numberIn(count ?? labelled ?? share) ?? (numberIn(all) ?? 0) - (numberIn(good) ?? 0)
  return failed > 0 ? { failed, namesCases: (noun ?? after ?? label) !== undefined } : undefined
}
