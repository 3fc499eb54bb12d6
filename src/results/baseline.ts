import { resolve } from 'node:path'
import type { Host } from '../model/host.js'
import type { Observation } from '../model/observation.js'
import { parseJson } from '../text/json.js'
import { Unreadable } from '../model/unreadable.js'
import { encodingOf } from '../read/reports/read-document.js'
import { readBytes } from '../read/reports/read-file.js'
import type { Settings } from '../settings/settings.js'
import { parseResult } from './result-file.js'

/** The earlier result's observations, or why there are none. */
export async function loadBaseline(baseline: string, settings: Settings, host: Host): Promise<Observation[] | string> {
  try {
    const text =
      baseline === 'cache'
        ? await (await import('../github/baseline-cache.js')).restoreBaseline(settings, host)
        : readText(resolve(settings.workingDirectory, baseline))
    if (text === undefined) return 'The cache holds no result of the default branch.'
    return (await parseResult(parseJson(text))).observations
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    return `${baseline}: ${error.message}.`
  }
}

function readText(path: string): string {
  const bytes = readBytes(path)
  return new TextDecoder(encodingOf(bytes)).decode(bytes)
}
