import type { Case } from '../model/case.js'
import { joinCounters } from '../model/counters.js'
import { casesOf, type Finding, type Observation, type Proof } from '../model/observation.js'
import type { CoveredFile } from '../read/reading.js'
import type { Settings } from '../settings/settings.js'
import { downDependencies } from './dependencies.js'

/** Checks what the settings require, over this run and the results that it joined, and records it in `own`. */
export async function proveRequirements(
  own: Observation,
  joined: Observation[],
  coverage: CoveredFile[],
  settings: Settings,
): Promise<void> {
  const { require, requireSuites, requireCoverage, workingDirectory } = settings
  const all = [own, ...joined]
  const lines = require.length ? (await import('./expressions.js')).proveExpressions(require, joinCounters(all)) : []
  const suites = requireSuites.length ? (await import('./suites.js')).proveSuites(requireSuites, casesOf(all)) : []
  const sources = requireCoverage.length
    ? await (await import('./coverage.js')).proveCoverage(requireCoverage, coverage, workingDirectory)
    : []
  own.proofs = [...lines, ...suites, ...sources]
  own.findings.push(...downDependencies(own.counters), ...own.proofs.filter(({ holds }) => !holds).map(unproven))

  // A summary with no cases is measured by its lines.
  const hasSummary = all.some(({ counters }) => Object.keys(counters).length > 0)
  if (hasSummary && all.every(({ cases }) => !cases.length)) {
    own.cases = lines
      .filter(({ holds }) => holds)
      .map(({ line }): Case => ({ outcome: 'passed', name: line, suite: 'require' }))
  }
}

const unproven = ({ line, detail }: Proof): Finding => ({
  reason: 'unproven',
  evidence: `${line}: ${detail}`,
  subject: line,
})
