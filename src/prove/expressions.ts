import type { Counters, Proof } from '../model/observation.js'

export function syntaxErrorIn(_expression: string): string | undefined {
  return undefined
}

export function proveExpressions(_lines: string[], _counters: Counters): Proof[] {
  return []
}
