import type { Counts } from '../model/counts.js'
import type { Observations } from '../model/observation.js'
import type { Judgement } from '../model/result.js'
import type { InputName } from '../settings/inputs.js'
import type { Settings } from '../settings/settings.js'
import { judge } from './judge.js'
import type { RegressionCheck } from './regressed.js'
import { DEFAULT_RULES, type Rules } from './rules.js'

const RULE_INPUTS: Record<keyof Rules, InputName> = {
  minTests: 'min-tests',
  minReports: 'min-reports',
  minMeasuredFraction: 'min-measured-fraction',
  minPassRate: 'min-pass-rate',
  minSuitePassRate: 'min-suite-pass-rate',
  allowBlind: 'allow-blind',
  maxAllowedBlind: 'max-allowed-blind',
  maxDrop: 'max-drop',
  detectRegression: 'detect-regression',
}

/** The settings without which the verdict or the exit code would be another. */
export function changedBy(
  actual: Judgement,
  observations: Observations,
  baseline: Counts | undefined,
  settings: Settings,
  check?: RegressionCheck,
): InputName[] {
  const differs = ({ verdict, blocks }: Judgement): boolean => verdict !== actual.verdict || blocks !== actual.blocks
  // Stryker disable next-line all: equivalent, since it only spares judging again for a setting left at its default.
  const isSet = (key: keyof Rules): boolean => [settings[key] ?? []].flat().length > 0
  const names = (Object.keys(RULE_INPUTS) as (keyof Rules)[])
    .filter(
      key => isSet(key) && differs(judge(observations, baseline, { ...settings, [key]: DEFAULT_RULES[key] }, check)),
    )
    .map(key => RULE_INPUTS[key])

  const [{ attempts, proofs }] = observations
  const byOwnPattern = actual.causes.some(({ reason, evidence }) =>
    settings.blindPatterns.some(own => own.reason === reason && own.pattern.test(evidence)),
  )
  if (byOwnPattern) names.push('blind-patterns')
  if (attempts.length && actual.verdict !== 'blind') names.push('retry-blind')
  if (actual.verdict === 'blind' && actual.blocks)
    names.push(...new Set(proofs.filter(({ holds }) => !holds).map(({ setting }) => setting)))
  return names
}
