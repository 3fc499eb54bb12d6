import type { Counters, Finding } from '../model/observation.js'

export function downDependencies(_counters: Counters): Finding[] {
  return []
}
