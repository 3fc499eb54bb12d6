import { posix } from 'node:path'
import type { Clue } from './clues.js'

export interface KnownFiles {
  /** Absolute, with forward slashes. */
  root: string
  has: (path: string) => boolean
  /** The files with this name, wherever they are. */
  named: (name: string) => string[]
}

/** What is known of where a test ran. */
interface Whereabouts {
  directory: string
  /** The folder or the name of its package in a monorepo. Empty if no tool gave one. */
  project: string
  suite: string
}

/** Where GitHub's runners keep a checkout, on Linux, macOS, Windows and in containers. */
const CHECKOUT = /^(?:.*?\/_?work|\/__w|[A-Za-z]:\/a)\/([^/]+)\/\1\/|^\/github\/workspace\//
const JVM_ROOTS = ['src/test/java', 'src/test/kotlin']

const isAbsolute = (path: string): boolean => /^(?:[A-Za-z]:)?\//.test(path)

/** The paths from the repository's root that the clue could stand for, the likeliest first. */
function candidates({ path, packaged, own }: Clue, directory: string, root: string): string[] {
  if (path.startsWith(`${root}/`)) return [path.slice(root.length + 1)]
  if (CHECKOUT.test(path)) return [path.replace(CHECKOUT, '')]
  if (packaged && !path.endsWith('.go')) return JVM_ROOTS.map(sources => `${directory}/${sources}/${path}`)
  if (!packaged && !isAbsolute(path)) return [`${directory}/${path}`, path]
  // From another machine, or below a Go module's name: some end of it is the path here.
  const parts = path.split('/').slice(-30)
  const ends = parts.map((_, start) => parts.slice(start).join('/')).slice(0, own && !packaged ? undefined : -1)
  return ends.flatMap(end => [`${directory}/${end}`, end])
}

function sharedEnd(a: string[], b: string[]): number {
  let shared = 0
  while (shared < a.length && a.at(-1 - shared) === b.at(-1 - shared)) shared++
  return shared
}

/** The items with the highest score. */
function best<Item>(items: Item[], score: (item: Item) => number): Item[] {
  const top = items.reduce((highest, item) => Math.max(highest, score(item)), 0)
  return items.filter(item => score(item) === top)
}

/** In a monorepo a path starts at some package. It counts only if one file fits better than all the others. */
function search(
  { path, packaged, own }: Clue,
  { directory, project, suite }: Whereabouts,
  repository: KnownFiles,
): string[] {
  const parts = path.split('/')
  const shared = (file: string): number => sharedEnd(parts, file.split('/'))
  const fits = repository.named(posix.basename(path)).filter(file => {
    if (packaged && own) return true
    // A container may hold one package alone, as /app.
    return shared(file) === parts.length || (own && isAbsolute(path) && shared(file) >= Math.max(2, parts.length - 2))
  })
  const words = new Set(`${project} ${suite}`.replaceAll('_', '-').split(/[^\w-]+/))
  const inSuite = (file: string): number =>
    file.split('/').filter(folder => words.has(folder.replaceAll('_', '-')) && !parts.includes(folder)).length
  const nearest = best(best(fits, shared), file => Number(file.startsWith(`${directory}/`)))
  if (nearest.length < 2) return nearest
  // A Go package that matches no folder is the module's top. Cargo names a suite after its crate.
  return path.endsWith('.go') && packaged
    ? nearest.filter(file => repository.has(posix.join(file, '../go.mod')))
    : best(nearest, inSuite)
}

/** The files that a clue may mean, from the repository's root. */
export function findFiles(clue: Clue, origin: Whereabouts, repository: KnownFiles): string[] {
  if (origin.project && !isAbsolute(clue.path)) {
    const end = `/${posix.basename(origin.project)}/${clue.path}`
    const inProject = repository.named(posix.basename(clue.path)).filter(file => `/${file}`.endsWith(end))
    if (inProject.length === 1) return inProject
  }
  const onDisk = candidates(clue, origin.directory, repository.root)
    .map(path => posix.join('.', path))
    .find(path => !path.startsWith('../') && repository.has(path))
  return onDisk ? [onDisk] : search(clue, origin, repository)
}
