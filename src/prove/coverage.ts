import { glob as list } from 'tinyglobby'
import { groupBy } from '../model/group-by.js'
import type { Proof } from '../model/observation.js'
import type { CoveredFile } from '../read/contents.js'
import type { Glob } from '../settings/settings.js'
import { listSome } from '../text/list-some.js'
import { isRunnable } from './runnable.js'
import { sourceFinder } from './source-paths.js'

type State = CoveredFile['state'] | 'ambiguous' | 'absent'

/** Where coverage files differ over a source, the earliest of these stands. */
const BEST_FIRST: State[] = ['ran', 'loaded', 'never', 'nothing-to-run', 'ambiguous']

const SHORTFALLS: [State, string][] = [
  ['loaded', 'loaded, but no function was entered'],
  ['never', 'never ran'],
  ['absent', 'not in any coverage file'],
  ['ambiguous', 'the coverage file could mean another source of the same name'],
]

/** `require-coverage`: each glob must name a source with something to execute, and every such source must have run. */
export async function proveCoverage(globs: Glob[], files: CoveredFile[], directory: string): Promise<Proof[]> {
  if (globs.length === 0) return []
  const ignore = ['**/node_modules', '**/.git', '**/.venv', '**/.tox']
  const sources = await list('**', { cwd: directory, dot: true, followSymbolicLinks: false, ignore })
  const states = statesOf(files, sourceFinder(sources, directory))
  const known = [...new Set([...sources, ...states.keys()])]

  const proofs: Proof[] = []
  for (const glob of globs) {
    const named: [path: string, state: State][] = []
    for (const path of known.filter(candidate => glob.matches(candidate))) {
      const state = states.get(path) ?? ((await isRunnable(path, directory)) ? 'absent' : 'nothing-to-run')
      if (state !== 'nothing-to-run') named.push([path, state])
    }
    const holds = named.length > 0 && named.every(([, state]) => state === 'ran')
    const detail = describe(named) + (files.length === 0 ? '. No report holds any coverage' : '')
    proofs.push({ setting: 'require-coverage', line: glob.source, holds, detail })
  }
  return proofs
}

function statesOf(files: CoveredFile[], find: (file: CoveredFile) => string[]): Map<string, State> {
  const states = new Map<string, State>()
  for (const file of files) {
    const paths = find(file)
    const state = paths.length > 1 ? 'ambiguous' : file.state
    for (const path of paths) {
      const earlier = states.get(path)
      if (!earlier || BEST_FIRST.indexOf(state) < BEST_FIRST.indexOf(earlier)) states.set(path, state)
    }
  }
  return states
}

function describe(named: [path: string, state: State][]): string {
  if (named.length === 0) return 'it names no source with anything to execute'
  const byState = groupBy(named, ([, state]) => state)
  const paths = (state: State): string => listSome((byState.get(state) ?? []).map(([path]) => path))
  const short = SHORTFALLS.filter(([state]) => byState.has(state)).map(([state, words]) => `${words}: ${paths(state)}`)
  return short.length > 0 ? short.join('; ') : `ran: ${paths('ran')}`
}
