import { type Address, addressPattern, providerAddresses, withoutPath } from '../calls/addresses.js'
import { PYTHON_CLIENTS } from '../calls/patterns.js'
import { variablesOf } from '../calls/variables.js'
import type { Place } from '../inject/hazards.js'
import { inject, type Injection } from '../inject/inject.js'
import { LOOPBACK } from './environment.js'
import { OLLAMA } from './providers.js'

/** What the gate tells the drill's hooks. */
export interface RedirectOptions {
  /** A regular expression over `host:port`. */
  providers: string
  host: string
  port: number
}

/** Sends to the stand-in the calls of clients that have a provider's address in their code or in a file. */
export function redirectCalls(
  place: Place,
  realEnv: NodeJS.ProcessEnv,
  port: number,
  hosts: Address[] | undefined,
): Promise<Injection> {
  const providers = addressPattern(
    providerAddresses(variablesOf(place.script, realEnv), [...OLLAMA, ...(hosts ?? [])]).map(withoutPath),
  )
  const options = (): RedirectOptions => ({ providers, host: LOOPBACK, port })
  return inject(
    { name: 'drill', node: true, pythonModules: PYTHON_CLIENTS, options },
    place,
    hosts ? 'ignore' : 'avoid',
  )
}
