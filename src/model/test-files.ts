import type { Observation } from './observation.js'

/** What one run shows of the repository's test files. Paths start at the repository's root. */
export interface TestFiles {
  measured: string[]
  /** Test files of the kinds that ran, in which nothing was measured. */
  notRun: string[]
  /** The run does not show whether it ran these. */
  unknown: string[]
  /** A runner that could have run any file does not name its files. */
  hidesFiles: boolean
  /** What would show the rest, such as `unittest: -v`. */
  flags: string[]
}

/** Shards and legs cover the files together. */
export function unionOf(parts: TestFiles[]): TestFiles {
  const all = (key: Exclude<keyof TestFiles, 'hidesFiles'>): Set<string> => new Set(parts.flatMap(part => part[key]))
  const [measured, unknown] = [all('measured'), all('unknown')]
  return {
    measured: [...measured],
    notRun: [...all('notRun')].filter(path => !measured.has(path) && !unknown.has(path)).sort(),
    unknown: [...unknown].filter(path => !measured.has(path)),
    hidesFiles: parts.some(({ hidesFiles }) => hidesFiles),
    flags: [...all('flags')],
  }
}

export const testFilesOf = (observations: Observation[]): TestFiles =>
  unionOf(observations.flatMap(({ testFiles }) => testFiles ?? []))
