import * as crypto from 'node:crypto'
import type { Place } from '../inject/hazards.js'
import { inject } from '../inject/inject.js'
import { addressPattern, providerAddresses, type Address } from './addresses.js'
import { classifierAt, serveClassifier } from './classifier-service.js'
import { HASH_LENGTH, keyHash } from './hash.js'
import { BOUNDS, KEY_HEADERS, PATTERNS, PYTHON_CLIENTS, TOKEN_LIMITS } from './patterns.js'
import { providerVariable } from './providers.js'
import type { CallOptions, CallRecord, TestVariable } from './record.js'
import { variablesOf, type Variable } from './variables.js'
import type { WeighCalls } from './weigh.js'

export interface Watcher {
  /** The environment in which to run the command. */
  env: NodeJS.ProcessEnv
  /** Reads what the hooks saw, once the command has ended. */
  finish: () => Promise<WeighCalls>
  close: () => void
}

/** The Agents SDKs send their traces to the provider, and do without them. */
const NOT_TELEMETRY = '(?!.*/traces/ingest)'

/** Puts the hooks in. `hosts` is absent for `auto`, which stays out of a runtime that a hook might disturb. */
export async function watchCalls(
  place: Place,
  hosts: Address[] | undefined,
  testVariables: TestVariable[],
): Promise<Watcher> {
  const salt = crypto.randomUUID()
  const variables = variablesOf(place.script, place.env)
  const watched = NOT_TELEMETRY + addressPattern(providerAddresses(variables, hosts ?? []))
  let stopClassifier: (() => void) | undefined
  const options = (folder: string): CallOptions & Record<string, unknown> => {
    const classifier = classifierAt(folder, salt)
    stopClassifier = serveClassifier(classifier)
    const forPython = { patterns: PATTERNS, bounds: BOUNDS, keyHeaders: KEY_HEADERS, tokenLimits: TOKEN_LIMITS }
    return { watched, salt, classifier, hashLength: HASH_LENGTH, testVariables, ...forPython }
  }
  const hook = { name: 'calls', node: true, pythonModules: PYTHON_CLIENTS, options }
  const injection = await inject(hook, place, hosts ? 'ignore' : 'avoid')
  return {
    env: injection.env,
    async finish() {
      const { requestsIn, tally, weighCalls } = await import('./after-the-run.js')
      const records = injection.records() as AsyncIterable<CallRecord>
      const seen = await tally(requestsIn(records, ownKeys(variables, salt)))
      const runtimes = { watched: injection.loaded(), unwatched: injection.unwatched(seen.endpoints.length > 0) }
      return groups => weighCalls(groups, seen, runtimes)
    },
    close() {
      stopClassifier?.()
      injection.close()
    },
  }
}

/** A key may be kept under any name. An empty one counts under a provider's, which is what a fork's run is given. */
const ownKeys = (variables: Variable[], salt: string): Set<string> =>
  new Set(
    variables
      .filter(([name, value]) => /^[\w.+=-]{16}/.test(value) || providerVariable(name)?.holds === 'key')
      .map(([, value]) => keyHash(crypto, salt, value)),
  )
