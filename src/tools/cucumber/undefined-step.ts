import type { BlindCase } from '../../model/case.js'

/** Such a scenario never reached its checks, and unlike a pending one nobody said that it would not. */
export const UNDEFINED_STEP = {
  outcome: 'blind',
  reason: 'not-built',
  message: 'A step has no definition',
} satisfies Partial<BlindCase>
