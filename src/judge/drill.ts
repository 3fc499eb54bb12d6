import type { Drill, Finding, Observations } from '../model/observation.js'
import type { Judgement } from '../model/result.js'
import { judge } from './judge.js'
import { DEFAULT_RULES } from './rules.js'

/** A drill passes if calls arrived and the run, judged with default settings, came out blind for the drilled reason. */
export function judgeDrill(observations: Observations, { reason, calls }: Drill): Judgement {
  const run = judge(observations, undefined, DEFAULT_RULES)
  if (calls && run.verdict === 'blind' && run.reasons.includes(reason)) {
    const seen = run.causes
      .filter(cause => cause.reason === reason)
      .map(cause => ({ ...cause, allowed: true, allowLine: undefined }))
    return { ...run, verdict: 'pass', blocks: false, causes: seen, reasons: [reason] }
  }
  const outcome = {
    pass: 'passed: a false green',
    fail: 'failed with the cause swallowed: a false red',
    blind: `was blind, but for ${run.reasons.join(', ')}`,
  }[run.verdict]
  const finding: Finding = calls
    ? { reason: 'drill-failed', evidence: `Every call got the outage "${reason}", and the run ${outcome}` }
    : { reason: 'unproven', evidence: 'No call reached the stand-in provider' }
  return {
    ...run,
    verdict: calls ? 'fail' : 'blind',
    blocks: true,
    causes: [{ ...finding, allowed: false }],
    reasons: [finding.reason],
  }
}
