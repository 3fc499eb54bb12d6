import { groupBy } from '../model/group-by.js'
import type { Observation, Origin } from '../model/observation.js'

/** A result file among the reports: its writer's own observation, then those that it merged. */
export interface Shard {
  path: string
  observations: Observation[]
}

interface ShardPart {
  path: string
  observation: Observation
  /** An earlier roll-up holds it. */
  isMerged: boolean
  /** The entry that counts in its place. */
  keptInstead?: ShardPart
}

const NO_ORIGIN = { run: 0, attempt: 0 }

/** Positive where `one` is the later. */
export function byAge(one: Origin | undefined, other: Origin | undefined): number {
  const [{ run = 0, attempt = 0 }, second] = [one ?? NO_ORIGIN, other ?? NO_ORIGIN]
  return run - (second.run ?? 0) || attempt - (second.attempt ?? 0)
}

/** The commit of each file that is about other code. Outside a workflow, the newest result says which code is meant. */
export function otherCommits(shards: Shard[], isCurrent?: (origin: Origin) => boolean): Map<string, string> {
  const origins = shards.flatMap(({ path, observations: [own] }) => (own?.origin ? [{ path, ...own.origin }] : []))
  const newest = origins.toSorted(byAge).at(-1)
  const isOther = (origin: Origin): boolean => (isCurrent ? !isCurrent(origin) : origin.commit !== newest?.commit)
  return new Map(origins.filter(isOther).map(({ path, commit }) => [path, commit]))
}

/** What each file adds, once every shard counts a single time, by its newest attempt. Else why it adds nothing. */
export function onceEachShard(shards: Shard[]): Map<string, Observation[] | string> {
  const entries = shards.flatMap(({ path, observations }) =>
    observations.map((observation, index): ShardPart => ({ path, observation, isMerged: index > 0 })),
  )
  const newestFirst = entries.toSorted(
    (a, b) => byAge(b.observation.origin, a.observation.origin) || Number(a.isMerged) - Number(b.isMerged),
  )
  for (const sameGate of groupBy(newestFirst, ({ observation }) => gateOf(observation)).values()) {
    if (sameGate.length < 2) continue
    markCopies(sameGate)
    markEarlierAttempts(sameGate.filter(isKept))
  }
  return new Map([...groupBy(entries, ({ path }) => path)].map(([path, own]) => [path, addedBy(own)]))
}

const isKept = ({ keptInstead }: ShardPart): boolean => !keptInstead

const gateOf = ({ job, leg, directory, origin, run }: Observation): string =>
  JSON.stringify([job, leg, directory, origin?.gate, run?.command])

/** The command line knows no job or leg, so there only the duration tells a copy from another leg's run. */
const contentOf = ({ job, origin, run, cases, findings, counters, sources }: Observation): string =>
  JSON.stringify([
    [origin?.run, origin?.attempt, run?.ending, job ? 0 : run?.seconds],
    [findings.map(({ reason }) => reason), counters, sources.map(({ path }) => path)],
    cases.map(({ suite, name, outcome, score }) => [suite, name, outcome, score]),
  ])

/** Results of one attempt that differ are two calls of the gate, and both count. */
function markCopies(entries: ShardPart[]): void {
  for (const [first, ...copies] of groupBy(entries, ({ observation }) => contentOf(observation)).values())
    for (const copy of copies) copy.keptInstead = first
}

/** A new attempt stands for one result of each earlier attempt, so a second call that was not run again still counts. */
function markEarlierAttempts(newestFirst: ShardPart[]): void {
  const attempts = groupBy(
    newestFirst.filter(({ observation: { job, origin } }) => job && origin),
    ({ observation: { origin } }) => `${origin?.run ?? 0} ${origin?.attempt ?? 0}`,
  )
  const kept: ShardPart[] = []
  for (const attempt of attempts.values()) {
    const free = new Set(kept)
    for (const entry of attempt) {
      entry.keptInstead = [...free].find(later => mayBeSameTests([later.observation], [entry.observation]))
      if (entry.keptInstead) free.delete(entry.keptInstead)
      else kept.push(entry)
    }
  }
}

/** False only where both name their tests, and share none. */
export function mayBeSameTests(one: Observation[], other: Observation[]): boolean {
  const namesIn = (side: Observation[]): string[] =>
    side.flatMap(({ cases }) =>
      cases.filter(({ name, whole }) => name && !whole).map(({ suite, name }) => `${suite}\n${name}`),
    )
  const [known, others] = [new Set(namesIn(one)), namesIn(other)]
  return known.size === 0 || others.length === 0 || others.some(name => known.has(name))
}

const isReplaced = ({ observation, keptInstead }: ShardPart): boolean =>
  !!keptInstead && (byAge(keptInstead.observation.origin, observation.origin) > 0 || isReplaced(keptInstead))

function addedBy(file: ShardPart[]): Observation[] | string {
  const [own, ...merged] = file
  // A roll-up's own findings are about the shards as it saw them.
  const onlyMerged = merged.length > 0 && !own?.observation.run && !own?.observation.cases.length
  const isOutdated = onlyMerged && (!merged.some(isKept) || merged.some(isReplaced))
  const kept = (isOutdated ? merged : file).filter(isKept)
  if (kept.length > 0) return kept.map(({ observation }) => observation)
  if (!own?.keptInstead) return 'a roll-up of the results beside it'
  return `${isReplaced(own) ? 'an earlier attempt of' : 'a copy of'} ${own.keptInstead.path}`
}
