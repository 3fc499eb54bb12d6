import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Host } from '../model/host.js'
import type { Finding, Observation } from '../model/observation.js'
import { Unreadable } from '../model/unreadable.js'
import { encodingOf } from '../read/reports/read-document.js'
import { readBytes } from '../read/reports/read-file.js'
import type { Settings } from '../settings/settings.js'
import { parseJson } from '../text/json.js'
import { parseResult } from './result-file.js'
import { mayBeSameTests } from './roll-up.js'

export type Baseline =
  | { found: true; observations: Observation[] }
  /** A baseline that exists and cannot be read leaves a finding, since the check was asked for and not made. */
  | { found: false; why: string; finding?: Finding }

export async function loadBaseline(baseline: string, settings: Settings, host: Host): Promise<Baseline> {
  const path = resolve(settings.workingDirectory, baseline)
  if (baseline !== 'cache' && !existsSync(path)) return { found: false, why: `${baseline} does not exist.` }
  try {
    const text = baseline === 'cache' ? await host.restoreBaseline?.() : readText(path)
    if (text === undefined) return { found: false, why: 'The cache holds no result of the default branch.' }
    return { found: true, observations: (await parseResult(parseJson(text))).observations }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    const why = `${baseline}: ${error.message}`
    return {
      found: false,
      why,
      finding: { reason: 'unreadable-report', evidence: `The baseline ${why}`, subject: baseline, ofBaseline: true },
    }
  }
}

/** With no entry of its own, a gate is given the nearest: its own from before an edit of its script, or another call's. */
export function unlessAnotherGate(cached: Baseline, current: Observation[]): Baseline {
  if (!cached.found) return cached
  const [[before], [now]] = [cached.observations, current]
  const isOwn =
    before?.directory === now?.directory &&
    (before?.origin?.gate === now?.origin?.gate || mayBeSameTests(cached.observations, current))
  return isOwn ? cached : { found: false, why: 'The cache holds only the result of another call of this gate.' }
}

function readText(path: string): string {
  const bytes = readBytes(path)
  return new TextDecoder(encodingOf(bytes)).decode(bytes)
}
