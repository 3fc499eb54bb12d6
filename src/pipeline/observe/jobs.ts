import type { Case } from '../../model/case.js'
import type { Finding, JobResult } from '../../model/observation.js'

type Jobs = Record<string, JobResult>

export const jobCases = (needs: Jobs): Case[] =>
  Object.entries(needs).map(([name, result]): Case => {
    if (result === 'success') return { outcome: 'passed', name, suite: '' }
    if (result === 'failure') return { outcome: 'failed', name, suite: '', message: 'The job failed', whole: true }
    return { outcome: 'skipped', name, suite: '', message: `The job was ${result}` }
  })

/** Whether a failed job is a finding depends on the merged results, so the judge decides that. */
export const jobFindings = (needs: Jobs, jobsAreCases: boolean): Finding[] =>
  Object.entries(needs).flatMap(([job, result]): Finding | [] => {
    if (result !== 'skipped' && result !== 'cancelled') return []
    return {
      reason: `job-${result}`,
      evidence: `The job ${job} was ${result}`,
      subject: job,
      skips: Number(jobsAreCases),
    }
  })
