import { endpointsOf, flawsOf, lossesOf } from '../wording/calls.js'
import { number } from '../wording/numbers.js'
import { cappedTable } from './markdown.js'
import type { Page } from './page.js'

const MOST_ENDPOINTS = 20

/** What became of the requests to each provider's endpoint. */
export const providerCalls = ({ result, context, room }: Page): string =>
  cappedTable(
    ['Endpoint', 'Model', 'Requests', 'Answered', 'Lost', 'Also', 'Tokens'],
    endpointsOf(result.observations),
    Math.min(MOST_ENDPOINTS, room.rows),
    endpoint => [
      context.code(endpoint.address),
      context.code(endpoint.model ?? ''),
      number(endpoint.requests),
      number(endpoint.answered),
      lossesOf(endpoint),
      flawsOf(endpoint),
      endpoint.tokens ? number(endpoint.tokens) : '',
    ],
  )
