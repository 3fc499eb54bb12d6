// The command waits for this file, and the glob library takes longer to load than a folder takes to list.
import { readdirSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { noteFiles } from '../../read/reports/freshness.js'

/** A path whose only wildcards are stars in its last name. */
const PLAIN = /^((?:[\w.-]+\/)*)([\w.*-]+)$/

/** Every file that the line can match, and perhaps others. Undefined where only the glob can tell. */
function filesFor(line: string, directory: string): string[] | undefined {
  const [, folder = '', name] = PLAIN.exec(line) ?? []
  try {
    if (!name?.includes('*')) return name && statSync(resolve(directory, line)).isFile() ? [line] : undefined
    const entries = readdirSync(resolve(directory, folder), { withFileTypes: true })
    return entries.every(entry => entry.isFile()) ? entries.map(entry => folder + entry.name) : undefined
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? [] : undefined
  }
}

export interface OldReports {
  count: number
  /** Ask after the run. */
  isUntouched: ReturnType<typeof noteFiles>
}

/** Notes which reports exist before a run. */
export async function noteOldReports(reports: string[], workingDirectory: string): Promise<OldReports> {
  const listed = reports.map(line => filesFor(line, workingDirectory))
  const paths = listed.every(files => files !== undefined)
    ? listed.flat()
    : (await import('../../read/reports/find.js')).matchReports(reports, workingDirectory).flatMap(line => line.paths)
  return { count: paths.length, isUntouched: noteFiles(paths, workingDirectory) }
}
