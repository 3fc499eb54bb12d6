import { type Endpoint, endpointName, joinEndpoints, lostAt } from '../model/calls.js'
import type { Finding, Observation } from '../model/observation.js'
import { REASONS } from '../model/reasons.js'

const SOFT_LOSSES_OF_AN_OUTAGE = 3

/** The endpoints that answered nothing, and lost more than a test would provoke. */
export function downEndpoints(endpoints: Endpoint[]): Set<Endpoint> {
  const live = new Set(endpoints.filter(({ answered }) => answered).map(({ address }) => address))
  // A request that got no connection has no model, and may have been for one that answered at other times.
  const isSilent = ({ answered, model, address }: Endpoint): boolean => !answered && (!!model || !live.has(address))
  return new Set(
    endpoints.filter(each => isSilent(each) && (lostAt(each) > each.soft || each.soft >= SOFT_LOSSES_OF_AN_OUTAGE)),
  )
}

export function downFinding(endpoint: Endpoint): Finding {
  const subject = endpointName(endpoint)
  const why = endpoint.lost.map(({ reason }) => REASONS[reason].title.toLowerCase()).join(', ')
  return {
    reason: 'dependency-down',
    // An empty account is also a 429 to whoever did not read the body, and waiting does not mend it.
    cause: (endpoint.lost.find(({ reason }) => reason === 'credit') ?? endpoint.lost[0])?.reason,
    subject,
    evidence: `0 of ${requestsTo(endpoint)} answered: ${why}`,
  }
}

/** Credit does not come back by itself, so one such loss means that the rest of the run was lost too. */
export function creditFindings(endpoint: Endpoint): Finding[] {
  const lost = endpoint.lost.find(({ reason }) => reason === 'credit')?.requests
  const evidence = `${lost ?? 0} of ${requestsTo(endpoint)} lost for lack of credit`
  return lost ? [{ reason: 'credit', cause: 'credit', subject: endpointName(endpoint), evidence }] : []
}

const requestsTo = (endpoint: Endpoint): string =>
  `${endpoint.requests} request${endpoint.requests === 1 ? '' : 's'} to ${endpointName(endpoint)}`

/** The endpoints that are down over all the shards, though no shard by itself lost enough to say so. */
export function downAcrossRuns(runs: Pick<Observation, 'calls' | 'findings'>[]): Finding[] {
  const known = new Set(runs.flatMap(({ findings }) => findings.map(({ cause, subject }) => cause && subject)))
  return [...downEndpoints(joinEndpoints(runs.flatMap(({ calls }) => calls?.endpoints ?? [])))]
    .filter(endpoint => !known.has(endpointName(endpoint)))
    .map(downFinding)
}
