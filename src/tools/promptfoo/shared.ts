import type { Finding } from '../../model/observation.js'

export const PROMPTFOO = { format: 'promptfoo', exitCodes: { failure: [100] } }

export const MADE_UP_CASE: Finding = {
  reason: 'empty',
  evidence: 'The configuration holds no tests, so promptfoo ran one case of its own that checks nothing',
}
