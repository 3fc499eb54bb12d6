import type { Finding, Observation, Run } from '../model/observation.js'
import { isCaseReason, type Reason } from '../model/reasons.js'

/** Reasons that may well be why a command exited non-zero, whatever the code. */
const MAY_EXIT = new Set<Reason>([
  'incomplete',
  'unreadable-report',
  'no-report',
  'stale-report',
  'dependency-down',
  'contradiction',
  'timeout',
  'killed',
])

export const exitedBadly = (run: Run | undefined): run is Run =>
  !!run && !(run.ending.kind === 'exit' && run.ending.code === 0)

/**
 * Whether something accounts for a non-zero exit. A run that blocks anyway needs only a likely cause.
 * To be let through, it needs tolerated cases or a reason that gives exactly that code.
 */
export function isExitExplained(
  { explainedBy, hadErrors, otherCause }: Run,
  findings: Finding[],
  blocksAnyway: boolean,
): boolean {
  const isExact = explainedBy.some(cause => cause === 'cases' || findings.some(({ reason }) => reason === cause))
  if (!blocksAnyway) return isExact && !otherCause
  return isExact || hadErrors || findings.some(({ reason }) => isCaseReason(reason) || MAY_EXIT.has(reason))
}

export function unexplainedExit({ ending, otherCause }: Run, job: string): Finding {
  const exit = ending.kind === 'exit' ? `Exit code ${ending.code}` : 'A stop'
  return {
    reason: 'unexplained-exit',
    evidence: otherCause ? `${exit}: ${otherCause}` : `${exit}, and no failed case accounts for it`,
    subject: job,
  }
}

/** A failed job is accounted for only by a merged result that blocks: its own, where results name their jobs. */
export function failedJobs([own, ...joined]: [Observation, ...Observation[]], blocks: boolean): Finding[] {
  const jobs = Object.entries(own.needs ?? {})
  const showsTrouble = ({ cases, findings, run }: Observation): boolean =>
    findings.length > 0 || exitedBadly(run) || cases.some(({ outcome }) => outcome === 'failed' || outcome === 'blind')
  const namesJobs = joined.some(({ job }) => jobs.some(([name]) => name === job))
  // Reports that the roll-up read itself belong to no job. Where the jobs are the cases, there are none.
  const results = own.sources.length ? [{ ...own, findings: [], run: undefined }, ...joined] : []
  const isAccountedFor = (name: string): boolean =>
    blocks && results.some(result => (!namesJobs || result.job === name) && showsTrouble(result))
  return jobs
    .filter(([name, result]) => result === 'failure' && !isAccountedFor(name))
    .map(([name]) => ({ reason: 'job-failed', evidence: `The job ${name} failed`, subject: name }))
}
