import type { Host } from '../model/host.js'
import type { Result } from '../model/result.js'
import { createRedactor, type Redact } from './redact.js'

export interface Context {
  redact: Redact
}

export function createContext(_result: Result, host: Host): Promise<Context> {
  return Promise.resolve({ redact: createRedactor(host.env, host.masked) })
}
