import { countCases } from '../model/case-budget.js'
import { measuredFraction, passRate } from '../model/counts.js'
import type { Observation } from '../model/observation.js'
import type { Comparison, Judgement, Result } from '../model/result.js'
import type { Redact } from '../redact/redact.js'
import { Unreadable } from '../model/unreadable.js'
import { foldRepeats, unfoldRepeats } from './repeats.js'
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

export function serialiseResult({ name, judgement, comparison, observations }: Result, redact: Redact): string {
  const { verdict, blocks, counts, score, reasons, causes, changedBy } = judgement
  const body = scrubber(redact)({
    name,
    verdict,
    blocks,
    counts,
    measuredFraction: measuredFraction(counts) ?? null,
    passRate: passRate(counts) ?? null,
    score: score?.mean ?? null,
    reasons,
    causes,
    changedBy,
    comparison: comparison && foldComparison(comparison),
    observations: observations.map(observation => ({ ...observation, cases: foldRepeats(observation.cases) })),
  }) as object
  const indent = counts.total <= INDENT_UP_TO_CASES ? 2 : 0
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...body }, null, indent)}\n`
}

export function isResultFile(document: unknown): boolean {
  return typeof document === 'object' && document !== null && 'format' in document && document.format === FORMAT
}

export type StoredResult = { observations: Observation[] } & Pick<Judgement, 'causes' | 'changedBy'>

export async function parseResult(document: unknown): Promise<StoredResult> {
  if (!isResultFile(document)) throw new Unreadable('it is not a result file of measured-gate')
  const { version } = document as { version?: unknown }
  if (typeof version === 'number' && version > VERSION) {
    throw new Unreadable(`it is a version ${version} result file, and this release reads up to ${VERSION}: upgrade`)
  }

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
