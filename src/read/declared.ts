import { contradiction, incomplete, type Finding } from '../model/observation.js'
import { unnamed, type ReadCase, type Reading } from './reading.js'

/** The counts in a report's header. */
export interface Declared {
  total?: number
  failed?: number
  skipped?: number
}

export type CasesAndFindings = Required<Pick<Reading, 'cases' | 'findings'>>

export function joined(parts: CasesAndFindings[]): CasesAndFindings {
  return { cases: parts.flatMap(({ cases }) => cases), findings: parts.flatMap(({ findings }) => findings) }
}

/** Cases decide the counts. A header adds only skips that have no case, and may show that some are missing. */
export function checkDeclared(cases: ReadCase[], declared: Declared): CasesAndFindings {
  const { failed = 0 } = declared
  let skipped = 0
  let notPassed = 0
  for (const { outcome } of cases) {
    if (outcome === 'skipped') skipped++
    else if (outcome !== 'passed') notPassed++
  }
  const unlistedSkips = Math.max(0, (declared.skipped ?? 0) - skipped)
  const missing = declared.total === undefined ? unlistedSkips : Math.max(0, declared.total - cases.length)
  const addedSkips = Math.min(unlistedSkips, missing)

  const findings: Finding[] = []
  // Headers count attempts, assertions or hooks as they please, so only a failure that no case shows is hidden.
  if (failed > 0 && notPassed < 1) {
    findings.push(contradiction(`The header counts ${failed} failed, and no case shows a failure`))
  }
  if (missing > addedSkips) {
    findings.push(
      incomplete(`The header counts ${cases.length + missing} tests, and ${cases.length + addedSkips} are there`),
    )
  }
  return {
    // Each is an object of its own, since the console may give each its reason.
    cases: addedSkips
      ? cases.concat(unnamed(addedSkips, { outcome: 'skipped', name: '', suite: '' }).map(skip => ({ ...skip })))
      : cases,
    findings,
  }
}
