import type { Case } from '../model/case.js'
import { agreedCounters } from '../model/counters.js'
import { casesOf, type Counters, type Finding, type Observation, type Proof } from '../model/observation.js'
import type { Part } from '../reconcile/reconcile.js'
import type { Settings } from '../settings/settings.js'
import { downDependencies } from './dependencies.js'

/** Checks what the settings require, over this run and the results that it joined, and records it in `own`. */
export async function proveRequirements(
  own: Observation,
  joined: Observation[],
  parts: Part[],
  settings: Settings,
): Promise<void> {
  const { require, requireSuites, requireCoverage, workingDirectory } = settings
  const cases = casesOf([own, ...joined])
  const summaries = summariesIn(parts)
  const allSummaries = [...summaries, ...joined.map(({ counters }) => counters).filter(isFilled)]
  const coverage = parts.flatMap(
    ({ path, reading }) => reading.coverage?.map(file => ({ ...file, report: path })) ?? [],
  )

  const lines = require.length ? await proveForEach(require, allSummaries) : []
  const suites = requireSuites.length ? (await import('./suites.js')).proveSuites(requireSuites, cases) : []
  const sources = requireCoverage.length
    ? await (await import('./coverage.js')).proveCoverage(requireCoverage, coverage, workingDirectory)
    : []
  own.counters = agreedCounters(summaries)
  own.proofs = [...lines, ...suites, ...sources]
  own.findings = own.findings.concat(
    summaries.flatMap(downDependencies),
    own.proofs.filter(({ holds }) => !holds).map(unproven),
  )

  // A summary with no cases is measured by its lines.
  if (allSummaries.length && !cases.length) {
    own.cases = lines
      .filter(({ holds }) => holds)
      .map(({ line }): Case => ({ outcome: 'passed', name: line, suite: 'require' }))
  }
}

const isFilled = (counters: Counters | undefined): counters is Counters =>
  !!counters && Object.keys(counters).length > 0

/** One set of counters for each file. The console may repeat a file's, so it only fills gaps. */
function summariesIn(parts: Part[]): Counters[] {
  const setsOf = (own: Part[]): Counters[] => own.map(({ reading }) => reading.counters).filter(isFilled)
  const [files, printed] = [setsOf(parts.filter(({ path }) => path)), setsOf(parts.filter(({ path }) => !path))]
  return files.length ? files.map(counters => ({ ...agreedCounters(printed), ...counters })) : printed
}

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
