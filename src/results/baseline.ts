import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { KEPT_RUNS, type History, type PastRun } from '../model/history.js'
import type { Host } from '../model/host.js'
import type { Finding, Observation, Origin } from '../model/observation.js'
import { Unreadable } from '../model/unreadable.js'
import { matchReports } from '../read/reports/find.js'
import { encodingOf } from '../read/reports/read-document.js'
import { readBytes } from '../read/reports/read-file.js'
import { expectBytes } from '../run/heap.js'
import type { Settings } from '../settings/settings.js'
import { entries } from '../settings/values.js'
import { at, parseJson } from '../text/json.js'
import { ownPart } from './compare.js'
import { parseHistory } from './history/stored.js'
import { Table } from './history/table.js'
import { parseResult, skimResult } from './result-file.js'
import { byAge, mayBeSameTests } from './roll-up.js'

export type Baseline =
  /** The observations are those of the newest run in the history. */
  | { found: true; observations: Observation[]; history: History }
  /** A baseline that exists and cannot be read leaves a finding, since the check was asked for and not made. */
  | { found: false; why: string; finding?: Finding }

/** Files that were written closer together than this were unpacked or copied, not run. */
const MILLISECONDS_A_RUN = 10

export async function loadBaseline(source: string, settings: Settings, host: Host): Promise<Baseline> {
  const leg = { job: host.job, leg: settings.leg }
  try {
    if (source !== 'cache') return await fromFiles(source, settings.workingDirectory, leg)
    const text = await host.restoreBaseline?.()
    if (text === undefined) return { found: false, why: 'The cache holds no result of the default branch.' }
    return await naming('in the cache', async () => {
      await expectBytes(text.length)
      const document = parseJson(text)
      const { observations } = await parseResult(document)
      const stored = at(document, 'history')
      if (stored !== undefined) return { found: true, observations, history: parseHistory(stored) }
      const history = new Table()
      history.runs.push(history.columnOf(observations))
      return { found: true, observations, history }
    })
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    const evidence = `The baseline ${error.message}`
    const finding: Finding = { reason: 'unreadable-report', evidence, subject: source, ofBaseline: true }
    return { found: false, why: 'It cannot be read.', finding }
  }
}

async function naming<Value>(what: string, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read()
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`${what}: ${error.message}`) : error
  }
}

/** The files that `baseline` names, from the working directory. */
const baselineFiles = (source: string, directory: string): string[] =>
  existsSync(resolve(directory, source))
    ? [source]
    : [...new Set(matchReports(entries(source), directory).flatMap(({ paths }) => paths))]

async function fromFiles(source: string, directory: string, leg: Pick<Observation, 'job' | 'leg'>): Promise<Baseline> {
  const paths = oldestFirst(baselineFiles(source, directory), directory)
  const history = new Table()
  const runs: { origin?: Origin; column: PastRun }[] = []
  let newest: { path: string; document: unknown; origin?: Origin } | undefined
  for (const path of paths) {
    await naming(path, async () => {
      const bytes = readBytes(resolve(directory, path))
      await expectBytes(bytes.length)
      const document = parseJson(new TextDecoder(encodingOf(bytes)).decode(bytes))
      const observations = await skimResult(document)
      if (observations.some(({ drill }) => drill)) return
      const origin = observations[0]?.origin
      runs.push({ origin, column: history.columnOf(ownPart(observations, [leg])) })
      if (!newest || byAge(origin, newest.origin) >= 0) newest = { path, document, origin }
    })
  }
  if (!newest) return { found: false, why: paths.length ? 'The baseline is a drill.' : `No file matches ${source}.` }
  history.runs = runs
    .sort((a, b) => byAge(a.origin, b.origin))
    .slice(-KEPT_RUNS)
    .map(({ column }) => column)
  const { path, document } = newest
  return { found: true, observations: (await naming(path, () => parseResult(document))).observations, history }
}

/** The order for results that name no workflow run: by when they were written, or else by name, with 9 before 10. */
function oldestFirst(paths: string[], directory: string): string[] {
  const files = paths
    .map(path => ({
      path,
      name: path.replace(/\d+/g, digits => digits.padStart(20, '0')),
      time: statSync(resolve(directory, path), { throwIfNoEntry: false })?.mtimeMs ?? 0,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
  const byTime = files.toSorted((a, b) => a.time - b.time)
  const span = (byTime.at(-1)?.time ?? 0) - (byTime[0]?.time ?? 0)
  return (span > MILLISECONDS_A_RUN * files.length ? byTime : files).map(({ path }) => path)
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
