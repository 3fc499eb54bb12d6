// The command waits for this file, so all else is loaded while it runs.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { meanwhile } from '../../model/meanwhile.js'
import type { Measured, WhatRan } from '../../repository/measure.js'
import type { Repository } from '../../repository/repository.js'
import type { Settings } from '../../settings/settings.js'

export type AgainstRepository = (reconciled: WhatRan) => Promise<Measured>

/** The command gets the cores to itself while it starts. */
const HEAD_START_MS = 30

const isInRepository = (folder: string): boolean =>
  existsSync(join(folder, '.git')) || (dirname(folder) !== folder && isInRepository(dirname(folder)))

async function list(directory: string): Promise<Repository | undefined> {
  const { listRepository, withTools } = await import('../after-the-command.js')
  return listRepository(directory, withTools({}).tools)
}

/** Lists the repository while the command runs. `directory` is the working directory from the repository's root. */
export function startListing(
  settings: Settings,
  directory: string,
  onListed: (repository?: Repository) => Promise<void>,
): AgainstRepository {
  const { workingDirectory, testFiles, drill, run, reports } = settings
  let listing: Promise<Repository | undefined> | undefined
  const listed = (): Promise<Repository | undefined> => (listing ??= list(workingDirectory))
  const canMatter = !drill && (run !== undefined || reports.length > 0) && isInRepository(workingDirectory)
  const prepare = (): Promise<unknown> => listed().then(onListed)
  const timer = canMatter ? setTimeout(() => void meanwhile(prepare), run ? HEAD_START_MS : 0).unref() : undefined

  return async reconciled => {
    clearTimeout(timer)
    const { stored, parts, findings, records } = reconciled
    const hasTests = stored.length > 0 || parts.some(({ reading, cases }) => cases.length > 0 && !reading.homeMade)
    if (!testFiles.length && !((canMatter || (!drill && records?.size)) && hasTests)) return { findings, proofs: [] }
    const { measure, withTools } = await import('../after-the-command.js')
    return measure(
      reconciled,
      canMatter || testFiles.length ? await listed() : undefined,
      withTools(settings),
      directory,
    )
  }
}
