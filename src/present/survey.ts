import type { BlindCase, Case, FailedCase, PassedCase, SkippedCase } from '../model/case.js'
import { count, type Counts } from '../model/counts.js'
import { groupBy } from '../model/group-by.js'
import type { Observation } from '../model/observation.js'

/** One row of a list: a case, or a run of cases that are known only from totals. */
export interface Entry<Kind extends Case = Case> {
  item: Kind
  from: Observation
  times: number
}

export interface Failure extends Entry<FailedCase> {
  /** How many other failures have the same message. Set on the first of them. */
  alike?: number
}

/** The cases worth listing, gathered in one pass for all the views. */
export interface Survey {
  /** One of each message first, so that a thousand alike do not crowd out the one that differs. */
  failed: Failure[]
  blind: Entry<BlindCase>[]
  skipped: Entry<SkippedCase>[]
  flaky: Entry<PassedCase>[]
  assertionFree: Entry<PassedCase>[]
  /** The least measured first. */
  suites: { suite: string; counts: Counts }[]
}

const messageOf = (item: Case): string | undefined => ('message' in item ? item.message : undefined)

export function addEntry<Kind extends Case>(list: Entry<Kind>[], item: Kind, from: Observation): void {
  const last = item.name ? undefined : list.at(-1)
  const repeats = last?.from === from && !last.item.name && last.item.suite === item.suite
  if (repeats && messageOf(last.item) === messageOf(item)) last.times++
  else list.push({ item, from, times: 1 })
}

export const casesIn = (entries: Entry[]): number => entries.reduce((sum, { times }) => sum + times, 0)

function distinctFirst(failures: Failure[]): Failure[] {
  const firsts = new Set<Failure>()
  for (const group of groupBy(failures, ({ item }) => item.message).values()) {
    const [first] = group as [Failure]
    if (first.item.message) first.alike = casesIn(group) - first.times
    firsts.add(first)
  }
  return [...firsts, ...failures.filter(failure => !firsts.has(failure))]
}

const leastMeasured = ({ counts: a }: { counts: Counts }, { counts: b }: { counts: Counts }): number =>
  a.measured / a.total - b.measured / b.total || b.failed - a.failed || b.blind - a.blind

export function surveyOf(observations: Observation[]): Survey {
  const survey: Survey = { failed: [], blind: [], skipped: [], flaky: [], assertionFree: [], suites: [] }
  const suites = new Map<string, Survey['suites'][number]>()
  let current: Survey['suites'][number] | undefined
  for (const from of observations) {
    for (const item of from.cases) {
      // A suite's cases come together, so the map is seldom asked.
      if (current?.suite !== item.suite) {
        current = suites.get(item.suite) ?? { suite: item.suite, counts: count([]) }
        suites.set(item.suite, current)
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
  return { ...survey, failed: distinctFirst(survey.failed), suites: [...suites.values()].sort(leastMeasured) }
}
