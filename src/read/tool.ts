import type { CaseReason } from '../model/reasons.js'
import type { ConsoleReader } from './console/reader.js'
import type { Report } from './contents.js'
import type { Format } from './format.js'
import type { JunitHabits } from './junit/habits.js'
import type { ToolFiles, Focus, RunnerHook } from './test-source.js'

/** All that the gate knows of one test runner, build tool or eval tool. The engines ask these, and name no tool. */
export interface Tool {
  name: string
  consoles?: ConsoleReader[]
  /** Its own report formats, and the files that it writes beside them. */
  formats?: Format[]
  /** A glob for where it writes reports without being asked for a path, in a folder of its own. */
  usualReports?: string
  junit?: JunitHabits
  errorText?: ErrorText
  /** For a tool that words an outage as an assertion. Where the error holds `sign`, only `causeIn` is asked. */
  hiddenCause?: { sign: string; causeIn: (statement: string[]) => { reason: CaseReason; evidence: string } | undefined }
  /** A line with which it gives up, or passes over what it was asked to run: a usage error, a path that matches nothing. Start it with `^`. */
  gaveUp?: RegExp
  /** A line with which it fails a run whose cases may all have passed, and which stands apart from that run. Start it with `^`. */
  failsRun?: RegExp
  /** How a script calls it, and the flags whose effect its console does not show. */
  calls?: {
    program: RegExp
    /** A test file that starts the runner itself. */
    testFile?: RegExp
    stopsEarly?: RegExp
    filters?: RegExp
    rerunsFailures?: RegExp
    forbidsFlaky?: RegExp
  }
  /** The kinds of test files that it runs, and how it names them. */
  testFiles?: ToolFiles
  focus?: Focus
  /** Listed in tools/hooks.ts too. */
  hook?: RunnerHook
  /** Files beside its reports that only their place gives away, such as logs and pages. */
  companionPaths?: RegExp
  /** Gives back the same reports in the same order, joined where the tool spreads one run over several files. */
  joinReports?: (reports: Report[]) => Report[]
  /** Its row in docs/runners.md. Eval tools have a page of their own. */
  docs?: {
    command: string
    /** What its best evidence still cannot show, and how it counts where that is not plain. */
    notes: string
    /** The versions whose output is replayed in the tests, or the sources that were read instead. */
    checked: string
  }
}

/** Takes the lines that state the error from this tool's text, or gives undefined for another tool's. */
export type ErrorText = (lines: string[]) => string[] | undefined
