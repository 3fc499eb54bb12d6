import type { CaseReason } from '../model/reasons.js'
import { errorKind } from './error-kind.js'
import type { CallRecord } from './record.js'

export interface Loss {
  reason: CaseReason
  /** A test can provoke it. */
  isSoft: boolean
}

/** A call with its retries. The last attempt decides. */
export interface Request extends Pick<CallRecord, 'address' | 'model' | 'test' | 'tokens' | 'flaw'> {
  outcome: 'answered' | 'bad-request' | Loss
  attempts: number
}

/** Joins attempts into requests. Only the calls in flight and the lost requests are held, as a retry may yet follow. */
export async function* requestsIn(records: AsyncIterable<CallRecord>, ownKeys: Set<string>): AsyncGenerator<Request> {
  const lost = new Map<string, Request[]>()
  for await (const attempt of attemptsIn(records)) {
    const { address, model, test, tokens, flaw, body, size, first } = attempt
    const place = JSON.stringify([address, test])
    // An attempt that got no connection never showed its body, so its length has to stand for it.
    const bySize = `${place} size ${size ?? 0}`
    const key = body ? `${place} ${body}` : bySize
    const outcome = outcomeOf(attempt, ownKeys)
    const isLost = typeof outcome === 'object'
    const earlier = (body && lost.get(key)?.pop()) || (first && isLost ? undefined : lost.get(bySize)?.pop())
    const request = { address, model: model ?? earlier?.model, test, tokens, flaw, outcome, attempts: 1 }
    request.attempts += earlier?.attempts ?? 0
    if (!isLost) yield request
    else if (!lost.get(key)?.push(request)) lost.set(key, [request])
  }
  for (const requests of lost.values()) yield* requests
}

/** The last record of each attempt that used the network, in the order of their ends. */
async function* attemptsIn(records: AsyncIterable<CallRecord>): AsyncGenerator<CallRecord> {
  const inFlight = new Map<string, CallRecord>()
  const counts = ({ stopped, status = 0 }: CallRecord): boolean =>
    stopped !== 'mocked' && (status < 300 || status >= 400)
  for await (const record of records) {
    if (!record.done) {
      inFlight.set(record.id, record)
      continue
    }
    inFlight.delete(record.id)
    if (counts(record)) yield record
  }
  yield* [...inFlight.values()].filter(counts)
}

function outcomeOf({ status, error, stopped, key = '' }: CallRecord, ownKeys: Set<string>): Request['outcome'] {
  // With no status and no end, the process stopped waiting.
  if (stopped || !status) return { reason: 'network', isSoft: stopped !== 'broken' }
  const kind = error ?? (status >= 400 ? errorKind(status, '') : 'answered')
  if (kind === 'answered' || kind === 'bad-request') return kind
  return { reason: kind, isSoft: status === 404 || (kind === 'auth' && status >= 400 && !ownKeys.has(key)) }
}
