import { statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { glob } from 'tinyglobby'
import { attempt } from '../../model/attempt.js'
import { groupBy } from '../../model/group-by.js'
import type { Host } from '../../model/host.js'
import { git } from '../../run/git.js'
import type { Trouble } from '../trouble.js'
import { cluesOf } from './clues.js'
import { findFiles, type KnownFiles } from './find-file.js'

export interface SourcePlace {
  /** From the repository's root. */
  file: string
  line?: number
}

export type Locate = (failure: Trouble) => SourcePlace | undefined

const isFile = (path: string): boolean => attempt(() => statSync(path, { throwIfNoEntry: false })?.isFile()) ?? false

async function listFiles({ root, env }: Host): Promise<string[]> {
  const tracked = await git(root, 'ls-files', '-z')
  if (tracked || !env.GITHUB_WORKSPACE) return tracked ?? []
  // In a container without git, actions/checkout unpacks an archive.
  return glob('**', { cwd: root, ignore: ['**/node_modules'], followSymbolicLinks: false })
}

/** Lists the repository's files only if the disk alone cannot place one of the `foremost` failures. */
export async function createLocator(host: Host, foremost: Trouble[]): Promise<Locate> {
  let byName = new Map<string, string[]>()
  const wanted = new Set<string>()
  const onDisk = new Map<string, boolean>()
  const repository: KnownFiles = {
    root: host.root.replaceAll('\\', '/'),
    has: path => onDisk.get(path) ?? onDisk.set(path, isFile(join(host.root, path))).get(path) === true,
    named(name) {
      wanted.add(name)
      return byName.get(name) ?? []
    },
  }
  const find: Locate = ({ item, from }) => {
    const { name: project = '', suite = item.suite } = item.project ?? {}
    for (const clue of cluesOf({ ...item, suite })) {
      const [file, ...others] = findFiles(clue, { directory: from.directory, project, suite }, repository)
      if (file && !others.length) return clue.line ? { file, line: clue.line } : { file }
    }
    return undefined
  }
  const places = new Map<Trouble, SourcePlace | undefined>()
  for (const failure of foremost) places.set(failure, find(failure))
  if (wanted.size) {
    byName = groupBy(await listFiles(host), path => posix.basename(path))
    places.clear()
  }
  return failure => {
    if (!places.has(failure)) places.set(failure, find(failure))
    return places.get(failure)
  }
}
