// What a tool knows of the files that hold its tests.
import type { CaseFacts } from '../model/case.js'

/** The tracked files under the working directory, by their paths from there. */
export interface TrackedFiles {
  /** Those that are this path, or end in it after a slash. */
  endingIn: (path: string) => string[]
  /** Those that have a usual name and declare a test. */
  testFiles: (kind: TestFileKind) => string[]
  /** What `details` matched in each file. */
  details: (kind: TestFileKind) => Map<string, string[]>
  text: (path: string) => string
}

/** The files that hold a case: those that surely do, and those that may. */
export interface Holders {
  sure: string[]
  possible?: string[]
}

/** The test files of one language. */
export interface TestFileKind {
  extension: RegExp
  /** Git's pathspecs for every file that `isNamed` could accept. */
  pathspecs: string[]
  isNamed: (path: string) => boolean
  /** A line that declares a test, as an extended regular expression for `git grep`. Helpers have none. */
  declares: string
  /** The same for whatever else `finder` must know of each file. */
  details?: string
  /** For cases that name no path, the ends of the paths that they may stand for, the likeliest first. */
  pathsOf?: (suite: string) => string[]
  /** For cases that no path leads to. What it returns gives undefined for another language's case. */
  finder?: (files: TrackedFiles) => (found: CaseFacts) => Holders | undefined
}

export interface ToolFiles {
  kinds: TestFileKind[]
  /** Its suites are titles, which name no file though they may look like one. */
  hasTitledSuites?: true
  /** The flag that makes it name its files, where it does not always. */
  flag?: string
  /** For a way of naming files that is this tool's alone. */
  finder?: TestFileKind['finder']
}

/** A test, or a group of tests, in a source file. */
export interface Declaration {
  line: number
  isGroup: boolean
  /** Its title, up to the first part that is computed. */
  title: string
  isWholeTitle: boolean
  /** The focus marker as written, such as `it.only`. */
  marker?: string
  /** No condition, loop or function stands between it and the top of the file. */
  isUnconditional: boolean
  group?: Declaration
}

/** How a language marks a test as the only one to run. */
export interface MarkerSyntax {
  kind: TestFileKind
  /** Every file with a marker holds one of these. */
  words: string[]
  /** What the file declares and does not skip. Comments and strings declare nothing. */
  outline: (source: string) => Promise<Declaration[]> | Declaration[]
}

export interface Focus {
  syntax: MarkerSyntax
  /** A marker leaves out the rest of its `file`, or of the `run`. Absent where only the tool's own word counts. */
  reach?: 'file' | 'run'
  /** It counts the tests that it left out as skipped. */
  countsSkips?: true
  /** Whether a call surely runs all of this file. Only then can bare totals show that it ran. */
  asksFor?: (call: string, path: string, text: string) => boolean
}

/** What a hook in the runner's own process saw of one run. Paths are absolute. */
export interface RunRecord {
  passed: number
  passedFiles: string[]
  failedFiles: string[]
  skips?: { name: string; file: string; line?: number; message: string }[]
  /** The tests and groups whose markers left other tests out. */
  focused?: { file: string; title: string }[]
}

/** What each hook saw, in the order in which the runs ended. */
export type RunRecords = Map<RunnerHook, RunRecord[]>

/** For a command that may drop the hook: a flag that makes the runner print what matters most, and its variable. */
export interface FallbackFlag {
  variable: string
  flag: string
  /** In the script or the project's files: a choice of the user's, which the flag would overrule or break. */
  unless: RegExp
}

/** A hook that writes a `RunRecord` for each run. Its files are in the bundle's folder `hooks/<name>`. */
export type RunnerHook = {
  name: string
  /** It goes in only if this is in the script, or in one of those files of the working directory. */
  sign: RegExp
  projectFiles: string[]
  /** The hint that a record makes needless. */
  answers?: string
} & (
  | { pythonModule: string; fallback: FallbackFlag }
  /** The tool reads further flags from this variable, and loads a file after that flag. */
  | { variable: string; flag: string }
)
