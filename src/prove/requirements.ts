import type { Case } from '../model/case.js'
import { agreedCounters } from '../model/counters.js'
import { casesOf, type Counters, type Finding, type Observation, type Proof } from '../model/observation.js'
import type { CoveredFile } from '../read/contents.js'
import { downDependencies } from '../read/dependencies.js'
import type { Settings } from '../settings/settings.js'

export interface Seen {
  cases: Case[]
  summaries: Counters[]
  coverage: CoveredFile[]
  /** The observations of the result files that were read. */
  stored: Observation[]
}

/** Checks what the settings require, over this run and the results that it joined. Gives its part of the observation. */
export async function proveRequirements(
  { cases: own, summaries, coverage, stored }: Seen,
  { require, requireSuites, requireCoverage, workingDirectory }: Settings,
): Promise<Pick<Observation, 'cases' | 'counters' | 'proofs' | 'findings'>> {
  const cases = casesOf([{ cases: own }, ...stored])
  const allSummaries = [...summaries, ...stored.map(({ counters }) => counters).filter(isFilled)]

  const lines = require.length ? await proveForEach(require, allSummaries) : []
  const suites = requireSuites.length ? (await import('./suites.js')).proveSuites(requireSuites, cases) : []
  const sources = requireCoverage.length
    ? await (await import('./coverage.js')).proveCoverage(requireCoverage, coverage, workingDirectory)
    : []
  const proofs = [...lines, ...suites, ...sources]
  return {
    // A summary with no cases is measured by its lines.
    cases: allSummaries.length && !cases.length ? lines.filter(({ holds }) => holds).map(asCase) : own,
    counters: agreedCounters(summaries),
    proofs,
    findings: [...summaries.flatMap(downDependencies), ...proofs.filter(({ holds }) => !holds).map(unproven)],
  }
}

const isFilled = (counters: Counters): boolean => Object.keys(counters).length > 0

const asCase = ({ line }: Proof): Case => ({ outcome: 'passed', name: line, suite: 'require' })

/** A line must hold for every summary, each with the others' counters filling its gaps. */
async function proveForEach(lines: string[], summaries: Counters[]): Promise<Proof[]> {
  const { proveExpressions } = await import('./expressions.js')
  const agreed = agreedCounters(summaries)
  const [first = proveExpressions(lines, {}), ...others] = summaries.map(own =>
    proveExpressions(lines, { ...agreed, ...own }),
  )
  return first.map(
    (proof, line) => [proof, ...others.flatMap(proofs => proofs[line] ?? [])].find(({ holds }) => !holds) ?? proof,
  )
}

const unproven = ({ line, detail }: Proof): Finding => ({
  reason: 'unproven',
  evidence: `${line}: ${detail}`,
  subject: line,
})
