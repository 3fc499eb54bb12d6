import { lineRunner } from '../../read/console/line-runner.js'
import type { OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { failedFile, type ReadCase } from '../../read/reading.js'

/** Each browser's latest counts. */
type WebRun = OpenRun<Map<string, string>>

const PROGRESS = /^([A-Z][^:\n]{0,60}): +\|[^|\n]{0,40}\| \d+\/\d+ test files \| (.*)/
const ENDING = /^(?:Finished running tests in [\d.]+s.*|Error while running tests\.|Failed to run any tests\.)$/

export const webTestRunner = lineRunner({
  format: 'Web Test Runner',
  signature: anyOf(/^Running tests\.\.\.$/, ENDING),
  own: () => new Map<string, string>(),
  rules: [
    { on: PROGRESS, starts: true, then: noteProgress },
    { on: /^(\S+\.\w+):$/, weak: true, then: beginFile },
    { on: /^ (?:❌|𐄂) (.+?)( ?)(?: \(failed on (.+)\))?$/u, weak: true, then: addFailure },
    { on: /^ 🚧 /u, weak: true, then: run => run.enter('') },
    { on: ENDING, then: finish },
  ],
})

function noteProgress(run: WebRun, [, browser = '', counts = '']: string[]): void {
  run.enter('')
  run.own.set(browser, counts)
}

function beginFile(run: WebRun, [, file = '']: string[]): void {
  run.enter('')
  run.suite = file
}

/** A failure is printed once for all the browsers in which it happened. One that belongs to no test ends in a space. */
function addFailure(run: WebRun, [, title = '', space, browsers]: string[]): void {
  const facts = { name: title, suite: run.suite, file: run.suite }
  const times = space ? 1 : (browsers?.split(/, | and /).length ?? run.own.size)
  const caseOf = (): ReadCase => {
    if (!space) return { ...facts, outcome: 'failed', ...lines.error }
    const error = { message: title, trace: `${title}\n${lines.text}` }
    return failedFile(facts.file, error, !title.startsWith('Could not import your test module'))
  }
  for (let time = 0; time < times; time++) run.entry(caseOf)
  const lines = run.collect()
}

/** The tests under a failed hook count as failed, and the hook's case stands for them. */
function finish(run: WebRun, [ending]: RegExpExecArray): void {
  const sum = (label: string): number =>
    [...run.own.values()].reduce((total, counts) => total + countsBeforeLabels(counts)(label), 0)
  const hasWholes = run.cases.some(({ whole }) => whole)
  run.finish({ passed: sum('passed'), skipped: sum('skipped'), ...(!hasWholes && { failed: sum('failed') }) })
  if (ending.includes('coverage threshold')) run.facts.otherCause = ending
  else if (!ending.startsWith('Finished') && !hasWholes) run.stop(ending)
}
