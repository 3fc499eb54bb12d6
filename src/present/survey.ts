import type { BlindCase, Case, FailedCase, PassedCase, SkippedCase } from '../model/case.js'
import { count, type Counts } from '../model/counts.js'
import { groupBy } from '../model/group-by.js'
import type { CaseRecord } from '../model/history.js'
import type { Observation } from '../model/observation.js'

/** As many failures as a step can annotate. */
export const FOREMOST = 10
const SLOWEST = 5

/** One row of a list: a case, or a run of cases that are known only from totals. */
export interface Entry<Kind extends Case = Case> {
  item: Kind
  from: Observation
  times: number
}

export interface Failure<Kind extends FailedCase | BlindCase = FailedCase> extends Entry<Kind> {
  /** How many other failures have the same message. Set on the first of them, where there are many. */
  alike?: number
  record?: CaseRecord
}

/** The cases worth listing, gathered in one pass for all the views. */
export interface Survey {
  failed: Failure[]
  /** The start of `failed`: those worth showing in full. */
  foremost: Failure[]
  /** Compile and import errors, as many as can be shown in full. One that stopped several files comes once. */
  unbuilt: Failure<BlindCase>[]
  blind: Entry<BlindCase>[]
  skipped: Entry<SkippedCase>[]
  flaky: Entry<PassedCase>[]
  assertionFree: Entry<PassedCase>[]
  /** The least measured first. */
  suites: { suite: string; counts: Counts; seconds: number }[]
  /** The few that took longest, the slowest first. */
  slowest: Entry[]
}

const messageOf = (item: Case): string | undefined => ('message' in item ? item.message : undefined)

function addEntry<Kind extends Case>(list: Entry<Kind>[], item: Kind, from: Observation): void {
  const last = item.name ? undefined : list.at(-1)
  const repeats = last?.from === from && !last.item.name && last.item.suite === item.suite
  if (repeats && messageOf(last.item) === messageOf(item)) last.times++
  else list.push({ item, from, times: 1 })
}

const isSlower = ({ seconds = 0 }: Case, other?: Entry): boolean => seconds > (other?.item.seconds ?? 0)

function addIfSlow(slowest: Entry[], item: Case, from: Observation): void {
  if (!item.name || !isSlower(item, slowest[SLOWEST - 1])) return
  const place = slowest.findIndex(other => isSlower(item, other))
  slowest.splice(place < 0 ? SLOWEST : place, 0, { item, from, times: 1 })
  slowest.splice(SLOWEST)
}

function buildErrors(blind: Entry<BlindCase>[]): Survey['unbuilt'] {
  const alike = groupBy(
    blind.filter(({ item }) => item.reason === 'not-built'),
    ({ item }) => item.message,
  )
  return [...alike.values()]
    .slice(0, FOREMOST)
    .flatMap(([first, ...others]) => (first ? { ...first, alike: casesIn(others) } : []))
}

export function entriesOf(cases: Case[], from: Observation): Entry[] {
  const entries: Entry[] = []
  for (const item of cases) addEntry(entries, item, from)
  return entries
}

export const casesIn = (entries: Entry[]): number => entries.reduce((sum, { times }) => sum + times, 0)

/** Jest's messages are all alike: the values that it compared follow in the trace, above the frames. */
function gistOf({ message, trace = '' }: FailedCase): string {
  const frames = trace.indexOf('\n    at ')
  return frames > message.length && trace.startsWith(message) ? trace.slice(0, frames) : message
}

/** Of many failures, one of each message comes first, so that a thousand alike do not hide the one that differs. */
function rank(failed: Failure[]): Pick<Survey, 'failed' | 'foremost'> {
  if (failed.length <= FOREMOST) return { failed, foremost: failed }
  const firsts = new Map<string | Failure, Failure>()
  const rest: Failure[] = []
  for (const failure of failed) {
    // Failures without a message are not known to be alike.
    const gist = gistOf(failure.item) || failure
    const first = firsts.get(gist)
    if (first) first.alike = (first.alike ?? 0) + failure.times
    if (first || firsts.size === FOREMOST) rest.push(failure)
    else firsts.set(gist, failure)
  }
  const foremost = [...firsts.values()]
  return { failed: foremost.concat(rest), foremost }
}

/** Those that used to pass come first. A case with no record is new, and as much news. */
function withRecords(failed: Failure[], records: CaseRecord[]): Failure[] {
  if (!records.length) return failed
  const byName = new Map(records.map(record => [`${record.suite}\n${record.name}`, record]))
  const passShare = ({ record }: Failure): number => (record ? record.passed / record.runs : 1)
  return failed
    .map(failure => ({
      ...failure,
      record: byName.get(`${failure.item.suite}\n${failure.item.trialOf ?? failure.item.name}`),
    }))
    .sort((a, b) => passShare(b) - passShare(a))
}

type SuiteRow = Survey['suites'][number]

const leastMeasured = ({ counts: a, seconds }: SuiteRow, { counts: b, seconds: other }: SuiteRow): number =>
  a.measured / a.total - b.measured / b.total || b.failed - a.failed || b.blind - a.blind || other - seconds

export function surveyOf(observations: Observation[], records: CaseRecord[] = []): Survey {
  const survey: Omit<Survey, 'foremost' | 'suites' | 'unbuilt'> = {
    failed: [],
    blind: [],
    skipped: [],
    flaky: [],
    assertionFree: [],
    slowest: [],
  }
  const suites = new Map<string, SuiteRow>()
  let current: SuiteRow | undefined
  for (const from of observations) {
    // With `needs` alone the jobs are the cases, and they have a table and reasons of their own.
    if (from.needs && !from.run && !from.sources.length) continue
    for (const item of from.cases) {
      // A suite's cases come together, so the map is seldom asked.
      if (current?.suite !== item.suite) {
        current = suites.get(item.suite) ?? { suite: item.suite, counts: count([]), seconds: 0 }
        suites.set(item.suite, current)
      }
      if (item.seconds) {
        current.seconds += item.seconds
        addIfSlow(survey.slowest, item, from)
      }
      if (item.outcome === 'passed') {
        current.counts.passed++
        if (item.flaky) addEntry(survey.flaky, item, from)
        if (item.assertions === 0) addEntry(survey.assertionFree, item, from)
      } else {
        current.counts[item.outcome]++
        addEntry<Case>(survey[item.outcome], item, from)
      }
    }
  }
  for (const { counts } of suites.values()) {
    counts.measured = counts.passed + counts.failed
    counts.total = counts.measured + counts.blind + counts.skipped
  }
  return {
    ...survey,
    unbuilt: buildErrors(survey.blind),
    ...rank(withRecords(survey.failed, records)),
    suites: [...suites.values()].sort(leastMeasured),
  }
}
