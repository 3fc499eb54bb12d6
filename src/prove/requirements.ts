import type { BlindCase } from '../model/case.js'
import { agreedCounters } from '../model/counters.js'
import { casesOf, type Counters, type Finding, type Observation, type Proof } from '../model/observation.js'
import type { CoveredFile } from '../read/contents.js'
import { downDependencies } from '../read/dependencies.js'
import type { Settings } from '../settings/settings.js'
import { proveSuites } from './suites.js'

export interface Seen {
  own: Observation
  summaries: Counters[]
  coverage: CoveredFile[]
  /** The observations of the result files that were read. */
  stored: Observation[]
  /** The newest earlier run. */
  baseline?: Observation[]
  /** The blind cases that no allowance covers. */
  blocking: BlindCase[]
}

/** Checks what the settings require, over this run and the results that it joined. Gives its part of the observation. */
export async function proveRequirements(
  seen: Seen,
  settings: Settings,
): Promise<Pick<Observation, 'cases' | 'counters' | 'proofs' | 'findings'>> {
  const { own, summaries, coverage, stored } = seen
  const { require, assert, requireSuites, requireCoverage, workingDirectory } = settings
  const cases = casesOf([own, ...stored])

  const lines = require.length + assert.length ? (await import('./lines.js')).proveLines(seen, settings) : undefined
  const suites = requireSuites.length ? proveSuites(requireSuites, cases) : []
  const sources = requireCoverage.length
    ? await (await import('./coverage.js')).proveCoverage(requireCoverage, coverage, workingDirectory)
    : []
  const others = [...suites, ...sources]
  return {
    cases: lines && !cases.length ? lines.cases : own.cases,
    counters: agreedCounters(summaries),
    proofs: [...(lines?.proofs ?? []), ...others],
    findings: [
      ...summaries.flatMap(downDependencies),
      ...(lines?.findings ?? []),
      ...others.filter(({ holds }) => !holds).map(unproven),
    ],
  }
}

const unproven = ({ line, detail }: Proof): Finding => ({
  reason: 'unproven',
  evidence: `${line}: ${detail}`,
  subject: line,
})
