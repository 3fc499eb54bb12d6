import type { Settings } from '../settings/settings.js'

/** The settings that the judge applies. */
export type Rules = Pick<
  Settings,
  | 'minTests'
  | 'minReports'
  | 'minMeasuredFraction'
  | 'minPassRate'
  | 'minSuitePassRate'
  | 'allowBlind'
  | 'maxAllowedBlind'
  | 'maxDrop'
  | 'detectRegression'
>

export const DEFAULT_RULES: Rules = { allowBlind: [] }
