import { setTimeout as sleep } from 'node:timers/promises'
import { getOctokit } from '@actions/github'

type Octokit = ReturnType<typeof getOctokit>

/** What Octokit throws. A fault of the connection has status 500 and no response. */
export interface ApiError extends Error {
  status?: number
  response?: { headers: Partial<Record<string, string>> }
}

const REQUEST_SECONDS = 10
/** For all displays together. Leaves room for one wait of a minute, which is what a secondary rate limit asks. */
const TOTAL_SECONDS = 90
const TRIES = 3

export class NoAnswer extends Error {}

/** A 403 is not always a missing permission. */
export function isRateLimit({ status, response, message }: ApiError): boolean {
  if (status !== 403) return status === 429
  const headers = response?.headers ?? {}
  return 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(message)
}

export const isTransient = (error: ApiError): boolean => isRateLimit(error) || (error.status ?? 0) >= 500

/** Infinite where GitHub throttles without saying for how long. */
function secondsToWait(error: ApiError, tries: number): number {
  const headers = error.response?.headers ?? {}
  if (headers['retry-after']) return Number(headers['retry-after'])
  if (!isRateLimit(error)) return tries
  if (headers['x-ratelimit-remaining'] !== '0') return Infinity
  return Math.max(1, Number(headers['x-ratelimit-reset']) - Date.now() / 1000)
}

export interface Api {
  octokit: Octokit
  /** Runs `call`, and again after a fault that `mayRepeat` accepts. */
  retrying: <Value>(call: () => Promise<Value>, mayRepeat?: (error: ApiError) => boolean) => Promise<Value>
}

/** @actions/github sets no time limit and never retries. */
export function connect(token: string): Api {
  const deadline = Date.now() + TOTAL_SECONDS * 1000
  const octokit = getOctokit(token)

  octokit.hook.wrap('request', async (request, options) => {
    const signal = AbortSignal.timeout(Math.max(0, Math.min(REQUEST_SECONDS * 1000, deadline - Date.now())))
    options.request = { ...options.request, signal }
    try {
      const response = await request(options)
      // Octokit reads a body that never ends as an empty one.
      signal.throwIfAborted()
      return response
    } catch (error) {
      throw signal.aborted ? new NoAnswer() : error
    }
  })

  const retrying: Api['retrying'] = async (call, mayRepeat = isTransient) => {
    for (let tries = 1; ; tries++) {
      try {
        return await call()
      } catch (error) {
        const wait = secondsToWait(error as ApiError, tries) * 1000
        const inTime = Date.now() + wait < deadline
        if (tries === TRIES || !inTime || !mayRepeat(error as ApiError)) throw error
        await sleep(wait)
      }
    }
  }
  return { octokit, retrying }
}
