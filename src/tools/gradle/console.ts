import { forkDied, notCompiled } from '../../read/console/build-failure.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, fillToTotals, outOf, sumOfTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { lines, matchingLines, type Line, type Output } from '../../text/output.js'

const CLOSING = /^BUILD (?:SUCCESSFUL|FAILED) in \d/
const TASK = /^> Task :\S+/
const CACHED_TEST =
  /^> Task (?:\S*:)(test(?:\w*UnitTest)?|(?!compile|process|generate)\w+Tests?) (?:UP-TO-DATE|FROM-CACHE)$/
const EVENT =
  /^(?!> Task )(?:Gradle Test Run \S+ > Gradle Test Executor \d+ > )?(\S.*?) > (.+) (PASSED|FAILED|SKIPPED|STANDARD_OUT|STANDARD_ERROR)$/
const EVENT_END = / (?:PASSED|FAILED|SKIPPED|STANDARD_OUT|STANDARD_ERROR)$/
const TOTALS = /^\d+ tests? completed, \d+ failed/
const NOT_BUILT =
  /task '\S*:(?:compile|kapt|ksp)\w*'|Could not (?:resolve|compile)|problem occurred (?:evaluating|configuring)|Plugin \[id: /
const FORK_DIED =
  /(?:Process 'Gradle Test Executor|Could not complete execution for Gradle Test|Gradle build daemon disappeared).*/
const NO_TESTS = /No tests found for given includes|did not discover any tests/

/** A test's event or a cause of the build's failure, with the lines under it. */
interface GradleBlock {
  span: Span
  event?: RegExpExecArray
  body: ErrorLines
}

/**
 * Gradle names only failed tests and counts only in a task that has some, so its reports hold the rest.
 * It spreads a build over both pipes, whose order is lost: all builds are read as one run.
 */
export const gradle: ConsoleReader = {
  signature: /^(?:> Task :|\* What went wrong:$)/,
  read(output) {
    const { blocks, marks, totals } = scan(output)
    const named = blocks.flatMap(block => caseOf(block) ?? [])
    const counted = totals
      .map(text => countsBeforeLabels(text))
      .map(count => outOf(count('tests completed', 'test completed'), count('failed'), count('skipped')))
    const run: ConsoleRun = {
      format: 'Gradle',
      cases: fillToTotals(named, sumOfTotals(counted)),
      finished: marks.some(({ text }) => CLOSING.test(text)),
      // Tasks may start other runners, so the lines between these are not claimed.
      spans: marks.map(spanOf).concat(blocks.map(({ span }) => span)),
      cachedFolders: [...new Set([...matchingLines(output, CACHED_TEST)].map(cachedFolder))],
    }
    for (const { event, body } of blocks) if (!event) account(body.text, run)
    return [run]
  },
}

/** A project's folder need not follow its name, but its results lie under the task's. */
const cachedFolder = (line: string): string => `test-results/${CACHED_TEST.exec(line)?.[1] ?? ''}`

function scan(output: Output): { blocks: GradleBlock[]; marks: Line[]; totals: string[] } {
  const blocks: GradleBlock[] = []
  const marks: Line[] = []
  const totals: string[] = []
  let open: GradleBlock | undefined
  for (const line of lines(output)) {
    const { text, pipe, number } = line
    if (open && pipe === open.span.pipe && (open.event ? /^(?: |$)/.test(text) : !/^(?:\* |BUILD )/.test(text))) {
      if (!open.event?.[3]?.startsWith('STANDARD')) open.body.add(text)
      open.span.last = number
      continue
    }
    const event = EVENT_END.test(text) ? (EVENT.exec(text) ?? undefined) : undefined
    open = undefined
    if (event || text === '* What went wrong:')
      blocks.push((open = { span: spanOf(line), event, body: new ErrorLines() }))
    if (TOTALS.test(text)) totals.push(text)
    if (TOTALS.test(text) || CLOSING.test(text) || (marks.length === 0 && TASK.test(text))) marks.push(line)
  }
  return { blocks, marks, totals }
}

function caseOf({ event, body }: GradleBlock): ReadCase | undefined {
  const [, suite = '', path = '', result] = event ?? []
  const facts = { name: path.split(' > ').at(-1) ?? path, suite }
  if (result === 'PASSED') return { outcome: 'passed', ...facts }
  if (result === 'SKIPPED') return { outcome: 'skipped', ...facts }
  if (result !== 'FAILED') return undefined
  const whole = /^(?:initializationError|executionError|classMethod)$/.test(path)
  return { outcome: 'failed', ...facts, ...body.error, ...(whole && { whole }) }
}

/** Adds what one "What went wrong" shows, beyond the failed tests that are already counted. */
function account(text: string, run: ConsoleRun): void {
  const death = FORK_DIED.exec(text)?.[0]
  if (death) run.findings = (run.findings ?? []).concat(forkDied(death, text))
  else if (NO_TESTS.test(text)) run.exitCodes = { empty: [1] }
  else if (NOT_BUILT.test(text)) run.cases.push(notCompiled(/task '(\S+)'/.exec(text)?.[1] ?? 'build', text))
  else if (!text.includes('There were failing tests')) run.otherCause = text.split('\n', 2).join(' ')
}
