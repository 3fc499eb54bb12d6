import { groupBy } from './group-by.js'
import type { CaseReason } from './reasons.js'

/** What became of the requests to one host, path and model. A request that was neither answered nor lost was a bad one. */
export interface Endpoint {
  /** The host and path. */
  address: string
  model?: string
  requests: number
  answered: number
  /** The most frequent reason first. */
  lost: { reason: CaseReason; requests: number }[]
  /** Those of the lost requests that a test could have provoked. */
  soft: number
  /** Answers with nothing in them. */
  empty: number
  /** Answers that held something, and ended at the token limit. */
  cutOff: number
  tokens: number
}

/** The provider calls that the hooks saw. */
export interface Calls {
  /** The runtimes, such as `Node`, in which a process loaded the hook. Without one, nothing is known of the calls. */
  watched: string[]
  /** The runtimes that the gate stayed out of. */
  unwatched: { runtime: string; why: string }[]
  endpoints: Endpoint[]
  /** The tests that passed although a request of theirs was lost. */
  stayedGreen: string[]
}

export const lostAt = ({ lost }: Endpoint): number => lost.reduce((sum, { requests }) => sum + requests, 0)

/** As `allow-blind` names it. */
export const endpointName = ({ address, model }: Endpoint): string => (model ? `${address} ${model}` : address)

export const blankEndpoint = ({ address, model }: Pick<Endpoint, 'address' | 'model'>): Endpoint => ({
  address,
  model,
  requests: 0,
  answered: 0,
  lost: [],
  soft: 0,
  empty: 0,
  cutOff: 0,
  tokens: 0,
})

export function addLost({ lost }: Endpoint, { reason, requests }: Endpoint['lost'][number]): void {
  const known = lost.find(each => each.reason === reason)
  if (known) known.requests += requests
  else lost.push({ reason, requests })
  lost.sort((a, b) => b.requests - a.requests)
}

/** One entry for each endpoint, over several runs. */
export const joinEndpoints = (endpoints: Endpoint[]): Endpoint[] =>
  [...groupBy(endpoints, endpointName).values()].map(alike => {
    const sum = blankEndpoint(alike[0] as Endpoint)
    for (const each of alike) {
      for (const figure of ['requests', 'answered', 'soft', 'empty', 'cutOff', 'tokens'] as const)
        sum[figure] += each[figure]
      for (const loss of each.lost) addLost(sum, loss)
    }
    return sum
  })

/** The requests and tokens of all the runs. Absent if none was watched, since that is not the same as 0. */
export function callTotals(runs: readonly { calls?: Calls }[]): { requests: number; tokens: number } | undefined {
  if (!runs.some(({ calls }) => calls?.watched.length)) return undefined
  const endpoints = runs.flatMap(({ calls }) => calls?.endpoints ?? [])
  const total = (figure: 'requests' | 'tokens'): number => endpoints.reduce((sum, each) => sum + each[figure], 0)
  return { requests: total('requests'), tokens: total('tokens') }
}
