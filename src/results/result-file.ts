import { countCases } from '../model/case-budget.js'
import { OUTCOMES, type Outcome } from '../model/case.js'
import { passRate } from '../model/counts.js'
import { knownFraction } from '../model/cut-off.js'
import type { History } from '../model/history.js'
import type { Observation } from '../model/observation.js'
import type { Comparison, Judgement, Result } from '../model/result.js'
import { Unreadable } from '../model/unreadable.js'
import type { Redact } from '../redact/redact.js'
import { at, isRecord, records, numberOf } from '../text/json.js'
import { foldRepeats, unfoldRepeats, type StoredCase } from './repeats.js'
import { scrubber } from './scrub.js'
import { FORMAT, VERSION } from './version.js'

/** Nobody reads a larger file by eye, and indenting would double it. */
const INDENT_UP_TO_CASES = 1000

const foldComparison = (comparison: Comparison): Comparison =>
  comparison.compared
    ? {
        ...comparison,
        newlyFailing: foldRepeats(comparison.newlyFailing),
        newlyBlind: foldRepeats(comparison.newlyBlind),
        newlySkipped: foldRepeats(comparison.newlySkipped),
        vanished: foldRepeats(comparison.vanished),
      }
    : comparison

/** `history` is for the cache's copy alone. */
export function serialiseResult(result: Result, redact: Redact, history?: History): string {
  const { name, judgement, comparison, regression, observations } = result
  const { verdict, blocks, counts, score, reasons, causes, changedBy } = judgement
  const body = scrubber(redact)({
    name,
    verdict,
    blocks,
    counts,
    measuredFraction: knownFraction(judgement) ?? null,
    passRate: passRate(counts) ?? null,
    score: score?.mean ?? null,
    reasons,
    causes,
    changedBy,
    comparison: comparison && foldComparison(comparison),
    regression,
    observations: observations.map(observation => ({ ...observation, cases: foldRepeats(observation.cases) })),
  }) as object
  const indent = counts.total <= INDENT_UP_TO_CASES && !history ? 2 : 0
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...body, history: history && redacted(history, redact) }, null, indent)}\n`
}

const redacted = ({ suites, names, runs }: History, redact: Redact): History => ({
  suites: suites.map(suite => redact(suite)),
  names: names.map(name => redact(name)),
  runs: runs.map(run => ({ ...run, scorers: run.scorers.map(([name, value]) => [redact(name), value]) })),
})

export const isResultFile = (document: unknown): boolean => at(document, 'format') === FORMAT

export type StoredResult = { observations: Observation[] } & Pick<Judgement, 'causes' | 'changedBy'>

export async function parseResult(document: unknown): Promise<StoredResult> {
  if (!isResultFile(document)) throw new Unreadable('it is not a result file of measured-gate')
  const version = numberOf(at(document, 'version')) ?? VERSION
  if (version > VERSION)
    throw new Unreadable(`it is a version ${version} result file, and this release reads up to ${VERSION}: upgrade`)

  const { validate } = await import('./definition.js')
  const { success, output, issues } = validate(document)
  if (!success) {
    const place = issues[0].path?.map(({ key }) => String(key)).join('.') ?? 'its top'
    throw new Unreadable(`it is a result file with a missing or wrong value at ${place}`)
  }

  let total = 0
  for (const { cases } of output.observations) for (const { times = 1 } of cases) total += times
  countCases(total)

  // Hints are shown as Markdown, unescaped, and this file may come from a fork.
  const observations = output.observations.map(one => ({ ...one, cases: unfoldRepeats(one.cases), hints: [] }))
  return { observations, causes: output.causes, changedBy: output.changedBy }
}

const isPlainCase = (found: unknown): found is StoredCase =>
  isRecord(found) &&
  OUTCOMES.includes(found.outcome as Outcome) &&
  typeof found.name === 'string' &&
  typeof found.suite === 'string' &&
  typeof (found.trialOf ?? '') === 'string' &&
  (found.score === undefined || typeof found.score === 'number') &&
  (found.weight === undefined || typeof found.weight === 'number') &&
  (found.scores === undefined || Object.values(found.scores ?? [null]).every(score => typeof score === 'number')) &&
  found.times === undefined

/** The observations for a history, which takes only names, outcomes and scores. Checking only those is several times quicker. */
export async function skimResult(document: unknown): Promise<Observation[]> {
  const stored = records(at(document, 'observations'))
  const lists = stored.map(({ cases }) => cases)
  if (!isResultFile(document) || !lists.every(cases => Array.isArray(cases) && cases.every(isPlainCase)))
    return (await parseResult(document)).observations
  const bare = await parseResult({ ...(document as object), observations: stored.map(one => ({ ...one, cases: [] })) })
  return bare.observations.map((one, index) => ({ ...one, cases: lists[index] ?? [] }))
}
