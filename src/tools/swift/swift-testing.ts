import { lineRunner } from '../../read/console/line-runner.js'
import type { OpenRun } from '../../read/console/open-run.js'
import { outOf, totalsOf } from '../../read/console/totals.js'
import { failedWhole, placeAt, type ReadFailure } from '../../read/reading.js'

/** The symbol before each line depends on the system's fonts. */
const event = (words: RegExp): RegExp => new RegExp(`^[^\\w\\s]{1,3} {1,2}Test ${words.source}`)

const START = event(/run started\.$/)
const NAME = '(?!run |case )(".*?"|\\S+)'

type SwiftIssue = Pick<ReadFailure, 'file' | 'line' | 'message' | 'certain'>
type SwiftRun = OpenRun<Map<string, SwiftIssue>>

export const swiftTesting = lineRunner({
  format: 'Swift Testing',
  exitCodes: { failure: [65] },
  signature: START,
  opens: START,
  own: (): SwiftRun['own'] => new Map(),
  rules: [
    { on: event(/run with (\d+) tests? (?:in \d+ suites? )?(passed|failed) after .*/), then: finish },
    {
      on: event(new RegExp(`${NAME} recorded an issue(?: with .*?)?(?: at (\\S+):(\\d+):\\d+)?: (.*)`)),
      then: noteIssue,
    },
    {
      on: event(new RegExp(`${NAME} (?:with \\d+ test cases? )?(passed|failed) after `)),
      then(run, [, name = '', result]) {
        const facts = { name, suite: '' }
        if (result === 'passed') run.add({ outcome: 'passed', ...facts })
        else run.add({ outcome: 'failed', ...facts, message: '', ...run.own.get(name) })
        run.own.delete(name)
      },
    },
    {
      on: event(new RegExp(`${NAME} (?:skipped|was cancelled after [\\d.]+ seconds)(?:\\.|: "(.*)")$`)),
      then: (run, [, name = '', message]) => run.add({ outcome: 'skipped', name, suite: '', message }),
    },
  ],
})

/** A check that did not hold outranks an error. */
function noteIssue({ own }: SwiftRun, [, name = '', file, line, words = '']: string[]): void {
  const issue = { message: words.replace(/^Caught error: /, ''), certain: words.startsWith('Expectation failed') }
  if (!own.get(name)?.certain) own.set(name, { ...issue, ...placeAt(file, line) })
}

function finish(run: SwiftRun, [summary = '', total, result]: string[]): void {
  const { failed, skipped } = totalsOf(run.cases)
  // `--quiet` prints the issues, and no test's end.
  const unended = result === 'failed' ? [...run.own] : []
  for (const [name, issue] of unended) run.add({ outcome: 'failed', name, suite: '', ...issue })
  if (result === 'failed' && failed + unended.length === 0) run.add(failedWhole('Test run', { message: summary }))
  run.finish(outOf(Number(total), failed + unended.length, skipped))
}
