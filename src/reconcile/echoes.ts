import { isLoneLines } from '../read/console/logged-runs.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Report } from '../read/contents.js'
import type { ReadCase } from '../read/reading.js'
import { CaseIndex } from './case-index.js'

/** These print their results on stdout alone. */
const ON_STDOUT =
  /^(?:pytest|Vitest|Mocha|node:test|Playwright|(?:go|cargo|deno|dotnet) test.*|gotestsum|RSpec|minitest|PHPUnit|TAP|Bats|prove|ctest|Maven|JUnit console launcher)$/
/** After their first line, a test of theirs can end the process with exit code 0. */
const CAN_END_UNSEEN = /^(?:unittest|PHPUnit|TAP|bun test)$/
const LAUNCHER = /^(?:npx|bunx|(?:pnpm|bundle) exec|(?:uv|poetry) run|python[\d.]* -m) +/

const hasPass = (cases: ReadCase[]): boolean => cases.some(({ outcome }) => outcome === 'passed')

/**
 * The runs that a passing test only printed, outside the lines of its own runner. For a command that exited 0.
 * A whole transcript on its runner's usual pipe is not among them: `go test || true` leaves just the same.
 */
export function echoesAmong(runs: ConsoleRun[], reports: Report[], command = ''): Set<ConsoleRun> {
  const real = runs.filter(run => run.finished && hasPass(run.cases) && !isMisplaced(run) && !isFragment(run))
  if (!real.length && !reports.some(({ reading }) => hasPass(reading.cases))) return new Set()
  const alone = real.find(({ format }) => runsOnly(command, format))
  const isForeign = ({ format }: ConsoleRun): boolean => alone !== undefined && format !== alone.format
  // `go test -v 2>&1 | tee /dev/stderr | go-junit-report` moves a real run to stderr.
  const index = new CaseIndex(reports.flatMap(({ reading }) => reading.cases))
  const isReported = ({ cases }: ConsoleRun): boolean => cases.some(found => index.knows(found))
  return new Set(runs.filter(run => (isForeign(run) || isMisplaced(run) || isFragment(run)) && !isReported(run)))
}

/** A file that did not load is told of on stderr, and a tool that labels lines may move them there. */
const isMisplaced = ({ format, spans, cases, isLabelled }: ConsoleRun): boolean =>
  ON_STDOUT.test(format) &&
  !isLabelled &&
  spans.length > 0 &&
  spans.every(({ pipe }) => pipe === 'stderr') &&
  !(cases.length > 0 && cases.every(({ outcome }) => outcome === 'blind'))

/** One line that starts a run or tells of a failure, with none of what a runner prints around it. */
function isFragment(run: ConsoleRun): boolean {
  if (run.spans.length > 1 || !isLoneLines(run)) return false
  return run.cases.some(isBareError) || (!run.finished && !hasPass(run.cases) && !CAN_END_UNSEEN.test(run.format))
}

/** A real build error comes with its place or the compiler's words. */
const isBareError = (found: ReadCase): boolean =>
  found.outcome === 'failed' || (found.outcome === 'blind' && !found.file && !found.trace)

/** Whether the script is one call of this runner, which leaves no room for another. */
function runsOnly(command: string, format: string): boolean {
  const call = format === 'node:test' ? 'node --test' : format.toLowerCase()
  const script = command.trim()
  return !/[;&|\n`]|\$\(/.test(script) && `${script.replace(LAUNCHER, '')} `.startsWith(`${call} `)
}
