import { addLost, blankEndpoint, type Endpoint } from '../model/calls.js'
import type { RunningTest } from './record.js'
import type { Loss, Request } from './requests.js'

export interface LostRequest extends Loss {
  endpoint: Endpoint
  attempts: number
}

export interface TestCalls extends RunningTest {
  requests: number
  lost: LostRequest[]
}

export interface SeenCalls {
  endpoints: Endpoint[]
  tests: TestCalls[]
  lost: LostRequest[]
}

/** Adds up the requests for each endpoint and for each test. */
export async function tally(requests: AsyncIterable<Request>): Promise<SeenCalls> {
  const endpoints = new Map<string, Endpoint>()
  const tests = new Map<string, TestCalls>()
  const lost: LostRequest[] = []
  for await (const request of requests) {
    const { outcome, flaw, attempts } = request
    const endpoint = entry(endpoints, [request.address, request.model], () => blankEndpoint(request))
    const running = request.test
    const test = running && entry(tests, running, () => ({ ...running, requests: 0, lost: [] }))
    endpoint.requests++
    endpoint.tokens += request.tokens ?? 0
    if (test) test.requests++
    if (flaw) endpoint[flaw]++
    if (outcome === 'answered') endpoint.answered++
    if (typeof outcome !== 'object') continue
    addLost(endpoint, { reason: outcome.reason, requests: 1 })
    if (outcome.isSoft) endpoint.soft++
    const loss = { ...outcome, endpoint, attempts }
    lost.push(loss)
    test?.lost.push(loss)
  }
  return { endpoints: [...endpoints.values()], tests: [...tests.values()], lost }
}

function entry<Value>(map: Map<string, Value>, identity: unknown, blank: () => Value): Value {
  const key = JSON.stringify(identity)
  const value = map.get(key) ?? blank()
  map.set(key, value)
  return value
}
