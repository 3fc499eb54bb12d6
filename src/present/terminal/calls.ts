import { endpointName } from '../../model/calls.js'
import { endpointsOf, flawsOf, lossesOf } from '../wording/calls.js'
import { number, plural } from '../wording/numbers.js'
import { type Section, some } from './sections.js'

export const providerCalls: Section = ({ observations }, { code }) =>
  some(endpointsOf(observations), endpoint => {
    const { requests, answered, tokens } = endpoint
    const lost = lossesOf(endpoint)
    const figures = [
      `${number(answered)} of ${plural(requests, 'request')} answered`,
      lost && `lost: ${lost}`,
      flawsOf(endpoint),
      tokens && plural(tokens, 'token'),
    ]
    return `· ${code(endpointName(endpoint))}: ${figures.filter(Boolean).join('; ')}`
  })
