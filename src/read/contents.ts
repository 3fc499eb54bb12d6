import type { Counters, Observation } from '../model/observation.js'
import type { Reading } from './reading.js'

/** What a file holds. */
export type Contents = Reading | Coverage | CounterFile | StoredObservations | Companion

export interface Coverage {
  kind: 'coverage'
  format: string
  files: CoveredFile[]
  hints?: string[]
}

export interface CoveredFile {
  path: string
  /** `loaded`: lines ran, but none of its functions was entered. */
  state: 'ran' | 'loaded' | 'never' | 'nothing-to-run'
  /** The coverage file that tells of it, from the working directory. */
  report?: string
}

/** A summary that holds counters, and no case. */
export interface CounterFile extends Pick<Reading, 'format' | 'detail' | 'findings' | 'hints'> {
  kind: 'counters'
  counters: Counters
}

/** One of the gate's own result files. */
export interface StoredObservations {
  kind: 'result'
  format: string
  observations: Observation[]
}

/** What a tool writes beside its reports, and a wide glob catches. It holds no result. */
export interface Companion {
  kind: 'companion'
}

export const COMPANION: Companion = { kind: 'companion' }

export interface ReadFile<Held extends Contents = Contents> {
  path: string
  reading: Held
}

export type Report = ReadFile<Reading>

export const holdsTests = (contents: Contents): contents is Reading => contents.kind === undefined

export const reportsIn = (files: ReadFile[]): Report[] =>
  files.filter((file): file is Report => holdsTests(file.reading))

export const storedIn = (files: ReadFile[]): Observation[] =>
  files.flatMap(({ reading }) => (reading.kind === 'result' ? reading.observations : []))
