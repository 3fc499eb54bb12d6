// From what a run calls a file to the tracked files that it can mean.
import { posix } from 'node:path'
import type { CaseFacts } from '../model/case.js'
import type { ReadCase } from '../read/reading.js'
import type { Holders } from '../read/test-source.js'
import type { Tool } from '../read/tool.js'
import { withSlashes, endsOf } from '../text/slashes.js'
import { isOwn, type Repository } from './repository.js'

const ABSOLUTE = /^(?:file:\/\/)?(?:[A-Za-z]:)?\//
const LIKE_A_PATH = /^\S+\.[a-z]{1,6}$/
const NONE: Holders = { sure: [] }

export type RunCase = CaseFacts & Pick<ReadCase, 'outcome'>

export interface Finder {
  ofPath: (path: string, project?: string) => Holders
  /** Undefined where the case does not show its file. */
  ofCase: (found: RunCase, tool?: Tool) => Holders | undefined
}

/** `directory` is the working directory from the repository's root, and `absolute` is where it lies. */
export function createFinder(repository: Repository, directory: string, absolute: string): Finder {
  const starts = [`${withSlashes(absolute)}/`, `${directory}/`]

  function fitting(written: string): string[] {
    const path = posix.normalize(withSlashes(written))
    const start = starts.find(each => each !== '/' && path.startsWith(each) && !repository.has(path))
    if (start) return [path.slice(start.length)].filter(repository.has)
    if (!ABSOLUTE.test(path)) return repository.has(path) ? [path] : repository.endingIn(path)
    // From a container or another machine: some end of it is the path here.
    const ends = endsOf(path)
    const exact = ends.find(repository.has)
    return exact ? [exact] : (ends.map(repository.endingIn).find(({ length }) => length) ?? [])
  }

  /** A package's name is mostly its folder's. */
  function inProject(path: string, project: string): string[] {
    const folder = `/${posix.basename(project)}/`
    const all = repository.endingIn(posix.normalize(withSlashes(path)))
    const direct = repository.endingIn(posix.join(posix.basename(project), withSlashes(path)))
    return [direct, all.filter(each => `/${each}`.includes(folder)), all].find(({ length }) => length) ?? []
  }

  /** Tests that are compiled first run under another folder and extension. */
  function sourcesOf(path: string): string[] {
    const ends = /\.[cm]?js$/.test(path) ? endsOf(withSlashes(path)) : []
    const sources = ends.map(end => ['ts', 'tsx'].flatMap(ending => repository.endingIn(end.replace(/js$/, ending))))
    return sources.find(({ length }) => length) ?? []
  }

  function holdersOf(path: string, project?: string): Holders | undefined {
    const paths = project && !ABSOLUTE.test(path) ? inProject(path, project) : fitting(path)
    const fits = paths.length ? paths : sourcesOf(path)
    const likely = fits.length > 1 && fits.some(isOwn) ? fits.filter(isOwn) : fits
    return likely.length > 1 ? { sure: [], possible: likely } : likely.length ? { sure: likely } : undefined
  }

  const isNamedAsTest = (path: string): boolean =>
    repository.kinds.some(({ extension, isNamed }) => extension.test(path) && isNamed(withSlashes(path)))

  function byPath({ file: written, suite, project, outcome }: RunCase, tool?: Tool): Holders | undefined {
    // A failure's file may be the helper or the source that threw.
    const file = written && (outcome !== 'failed' || written === suite || isNamedAsTest(written)) ? written : undefined
    const kinds = tool?.testFiles?.kinds ?? repository.kinds
    const ofSuite = tool?.testFiles?.hasTitledSuites
      ? []
      : [LIKE_A_PATH.test(suite) ? suite : [], ...kinds.map(({ pathsOf }) => pathsOf?.(suite) ?? [])].flat()
    for (const path of file ? [file, ...ofSuite] : ofSuite) {
      const holders = holdersOf(path, project?.name)
      if (holders) return holders
    }
    // It names a file, though none that git tracks.
    return file ? NONE : undefined
  }

  const ofKinds = repository.kinds.flatMap(({ finder }) => finder?.(repository) ?? [])
  const ofTools = new Map<Tool | undefined, ((found: CaseFacts) => Holders | undefined) | undefined>()
  const lastOfOutcome = new Map<RunCase['outcome'], { found: RunCase; holders?: Holders }>()
  return {
    ofPath: (path, project) => holdersOf(path, project) ?? NONE,
    ofCase(found, tool) {
      const { file, suite, project, outcome } = found
      if (!ofTools.has(tool)) ofTools.set(tool, tool?.testFiles?.finder?.(repository))
      const own = project ? { ...found, suite: project.suite } : found
      let holders = ofTools.get(tool)?.(own)
      for (const find of ofKinds) holders ??= find(own)
      if (holders) return holders
      // A file's cases come together.
      let last = lastOfOutcome.get(outcome)
      if (last?.found.suite !== suite || last.found.file !== file || last.found.project?.name !== project?.name)
        lastOfOutcome.set(outcome, (last = { found, holders: byPath(own, tool) }))
      return last.holders
    },
  }
}
