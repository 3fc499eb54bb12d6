import { resolve } from 'node:path'
import { isCaseReason } from '../model/reasons.js'
import type { InputName, RawInputs } from './inputs.js'
import { SettingError } from './setting-error.js'
import type { Settings } from './settings.js'

/** A drill is judged with default settings, and says nothing about the code. */
const IDLE_IN_A_DRILL: InputName[] = [
  'min-tests',
  'min-reports',
  'min-measured-fraction',
  'min-pass-rate',
  'allow-blind',
  'assert',
  'require',
  'require-suites',
  'require-coverage',
  'test-files',
  'control',
  'retry-blind',
  'baseline',
  'needs',
]

/** Refuses a setting that could have no effect, since its author believes that it has one. */
export function checkCombinations(settings: Settings, raw: RawInputs): void {
  const { run, reports, minPassRate } = settings
  const reads = run !== undefined || reports.length > 0
  if (!reads && !settings.needs)
    throw new SettingError('There is nothing to judge. Give a command to run, "reports" to read, or "needs".')

  const clash = reports.find(line => resolve(settings.workingDirectory, line) === settings.resultFile)
  if (clash)
    throw new SettingError(
      `result-file: got "${clash}", which is also in "reports" and would be overwritten. Name another file.`,
    )

  if (settings.publish.includes('comment') && settings.publish.includes('comment-if-red'))
    throw new SettingError('publish: got "comment" and "comment-if-red", which write the same comment. Keep one.')
  if (settings.drill && !settings.enforce)
    throw new SettingError(
      'enforce: got "false", but in a drill the command is meant to fail. Give the step "continue-on-error" instead.',
    )

  const conditions: [names: InputName[], holds: boolean, what: string][] = [
    [['timeout', 'control', 'drill', 'line-pattern'], run !== undefined, 'a command to run'],
    [['watch-calls'], run !== undefined || !Array.isArray(settings.watchCalls), 'a command to run'],
    [['retry-blind'], run !== undefined || settings.retryBlind === 0, 'a command to run'],
    [['shell'], typeof run === 'string' || settings.control !== undefined, 'a script in "run"'],
    [
      ['fields', 'pass-score', 'blind-patterns', 'require', 'min-reports', 'min-pass-rate', 'test-files'],
      reads,
      'a command to run or "reports"',
    ],
    [['require-coverage'], reports.length > 0, 'a coverage file in "reports"'],
    [
      ['max-allowed-blind'],
      settings.allowBlind.some(({ reason }) => isCaseReason(reason)),
      'a case\'s reason, such as rate-limit, in "allow-blind"',
    ],
    [['max-drop', 'detect-regression'], settings.baseline !== undefined, '"baseline"'],
    [
      ['min-suite-pass-rate'],
      minPassRate ? minPassRate.numerator < minPassRate.denominator : !!settings.detectRegression,
      'a "min-pass-rate" below 100%',
    ],
  ]
  for (const [names, holds, what] of conditions) {
    const idle = holds ? undefined : names.find(name => raw[name])
    if (idle)
      throw new SettingError(
        `${idle}: got "${raw[idle] ?? ''}", which has no effect without ${what}. Add that, or remove ${idle}.`,
      )
  }
  const idle = settings.drill && IDLE_IN_A_DRILL.find(name => raw[name])
  if (idle)
    throw new SettingError(
      `${idle}: got "${raw[idle] ?? ''}", which has no effect in a drill. Keep it for the step that does the real run.`,
    )
}
