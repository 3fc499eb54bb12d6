// The result file never takes the place of a report or a baseline, and never keeps an earlier run's verdict.
import { closeSync, mkdirSync, openSync, readSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { attempt } from '../model/attempt.js'
import type { Host } from '../model/host.js'
import type { Result } from '../model/result.js'
import { matchReports } from '../read/reports/find.js'
import { noteFiles, realPathOf, sizeOf } from '../read/reports/freshness.js'
import { FORMAT } from '../results/version.js'
import type { RawInputs } from '../settings/inputs.js'
import type { Settings } from '../settings/settings.js'

const HEAD_BYTES = 4096

export interface Destination {
  /** Whether the file holds what the command wrote or the gate read, which must not be lost. */
  holdsReport: () => boolean
  /** Whether it is the baseline, which only a pass may replace. */
  isKeptAsBaseline: (result: Result) => boolean
  write: (text: string) => void
}

const squeezed = (json: string): string => json.replace(/\s/g, '')

/** The start of the result that the file holds, if it holds one. A crash may have cut it short. */
function resultHead(path: string): string | undefined {
  const descriptor = sizeOf(path) ? attempt(() => openSync(path, 'r')) : undefined
  if (descriptor === undefined) return undefined
  const bytes = Buffer.alloc(HEAD_BYTES)
  readSync(descriptor, bytes)
  closeSync(descriptor)
  const head = squeezed(bytes.toString())
  return head.startsWith(`{"format":"${FORMAT}"`) ? head : undefined
}

function isAmong(lines: string[], path: string, directory: string): boolean {
  const real = realPathOf(path)
  return matchReports(lines, directory).some(({ paths }) =>
    paths.some(match => realPathOf(resolve(directory, match)) === real),
  )
}

const isBaseline = (path: string, baseline: string | undefined, directory: string): boolean =>
  !!baseline && sizeOf(path) > 0 && isAmong(baseline.split('\n'), path, directory)

function discard(path: string): void {
  // A file that is mounted by itself, or lies in a read-only folder, can only be emptied.
  for (const remove of [truncateSync, rmSync]) attempt(() => remove(realPathOf(path)))
}

/** Call before the run. It removes an earlier result, which would outlast a crash. */
export function openDestination(
  path: string,
  { name, baseline, reports, workingDirectory }: Settings,
  { job }: Host,
): Destination {
  const wasBaseline = isBaseline(path, baseline, workingDirectory)
  const isRead = (): boolean => !wasBaseline && isAmong(reports, path, workingDirectory)
  const head = wasBaseline ? undefined : resultHead(path)
  // Another gate's result among the reports is a shard, and not this gate's earlier result.
  if (head && (head.includes(squeezed(`"name":${JSON.stringify(name ?? job)}`)) || !isRead())) discard(path)
  const isUntouched = noteFiles([path], workingDirectory)
  return {
    holdsReport: () => sizeOf(path) > 0 && (!isUntouched(path) || isRead()),
    isKeptAsBaseline: ({ judgement }) => wasBaseline && judgement.verdict !== 'pass',
    write(text) {
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, text)
    },
  }
}

/** After a wrong setting. The file stays if any other word that was typed names it: that may be a misspelt `baseline`. */
export function discardEarlierResult(raw: RawInputs, typed: string[], base: string): void {
  const directory = resolve(base, raw['working-directory']?.trim() ?? '')
  const path = resolve(directory, raw['result-file']?.trim() ?? '')
  const mentions = typed.filter(text =>
    [text, ...text.split(/[\s,=]+/), text.slice(text.indexOf('=') + 1)].some(
      word => resolve(directory, word.trim()) === path,
    ),
  ).length
  if (mentions === 1 && resultHead(path) && !isBaseline(path, raw.baseline?.trim(), directory)) discard(path)
}
