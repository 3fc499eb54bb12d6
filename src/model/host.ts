import type { Writable } from 'node:stream'
import type { Origin } from './observation.js'

/** What the gate needs from the place where it runs: a workflow step or a terminal. */
export interface Host {
  env: NodeJS.ProcessEnv
  /** The names in `env` that the command must not inherit. */
  withheld?: RegExp
  /** The repository's root, absolute. Paths are shown from here. */
  root: string
  /** The workflow job's id. Empty on the command line. */
  job: string
  /** Where the command's two pipes pass through to. */
  echo: { stdout: Writable; stderr: Writable }
  /** Aborted, with the signal's name as its reason, when the gate is told to stop. */
  cancel: AbortSignal
  /** Collects the values that the command asked the runner to mask. */
  masked: Set<string>
  /** Absent outside a workflow, as is `isCurrent`. */
  origin?: Origin
  /** Whether a result from there is about the code that is being judged. */
  isCurrent?: (origin: Origin) => boolean
  /** The text that `baseline: cache` last saved, if there is any. Only the action has a cache. */
  restoreBaseline?: () => Promise<string | undefined>
}
