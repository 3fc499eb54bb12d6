import { ErrorLines } from '../../read/console/error-lines.js'
import { lines, type Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'
import { fillToTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { ResultTree } from './tree.js'

const START = /^(?:Thanks for using JUnit!|[╷.]$|Failures \(\d+\):$|Test run finished after \d+ ms)/
const COUNT = /^\[ *(\d+) ((?:tests|containers) [a-z]+) *\]$/
const SOURCE = /^ {4}(\w+)Source \[(?:className = '([^']+)')?/

interface Failure {
  /** Display names from the engine down, joined by colons. */
  path: string
  className?: string
  isMethod?: boolean
  error: ErrorLines
}

interface Draft {
  start: Line
  tree: ResultTree
  failures?: Failure[]
  counts: Map<string, number>
}

/** The launcher prints its tree and summary together, once all tests have run. */
export const junitLauncher: ConsoleReader = {
  signature: /^Test run finished after \d+ ms/,
  read(output) {
    const runs: ConsoleRun[] = []
    let draft: Draft | undefined
    for (const line of lines(output, ['stdout'])) {
      const { text } = line
      if (text.startsWith('Thanks for using JUnit!') || (!draft && START.test(text))) {
        draft = { start: line, tree: new ResultTree(), counts: new Map() }
      }
      if (!draft) continue
      const [, count, label] = COUNT.exec(text) ?? []
      if (label) draft.counts.set(label, Number(count))
      else if (/^Failures \(\d+\):$/.test(text)) draft.failures = []
      else if (draft.failures) addToFailures(draft.failures, text)
      else draft.tree.add(text)
      if (label === 'tests failed') {
        runs.push(close(draft, line))
        draft = undefined
      }
    }
    return runs
  },
}

function addToFailures(failures: Failure[], text: string): void {
  const last = failures.at(-1)
  const [, kind, className] = SOURCE.exec(text) ?? []
  if (/^ {2}(?:JUnit [\w ]+|Cucumber|Spock|Kotest|ArchUnit|TestNG|jqwik)(?::|$)/.test(text)) {
    failures.push({ path: text.trim(), error: new ErrorLines() })
  } else if (last && kind) {
    Object.assign(last, { className, isMethod: kind !== 'Class' })
  } else if (!text.startsWith('Test run finished')) {
    // Frames come without their `at`, which whatever reads a Java trace looks for.
    last?.error.add(
      text.replace(/^ {4}=> | {5}(?=Caused by: |Suppressed: )/, '').replace(/^ {7}(?=[^\s(]+\([^()]*\)$)/, '\tat '),
    )
  }
}

function close({ start, tree, failures = [], counts }: Draft, end: Line): ConsoleRun {
  const count = (...labels: string[]): number => labels.reduce((sum, label) => sum + (counts.get(label) ?? 0), 0)
  const totals = {
    passed: count('tests successful'),
    failed: count('tests failed', 'containers failed'),
    skipped: count('tests skipped', 'tests aborted'),
  }
  // The tests of a class that failed or gave up in `@BeforeAll` are found, and in no other count.
  const neverStarted = count('tests found') - count('tests started', 'tests skipped')
  if (count('containers failed') === 0) totals.skipped += neverStarted
  return {
    format: 'JUnit console launcher',
    cases: fillToTotals(failures.map(caseOf).concat(tree.cases(totals)), totals),
    finished: true,
    spans: [{ pipe: start.pipe, first: start.number, last: end.number }],
    exitCodes: { empty: [2] },
  }
}

function caseOf({ path, className, isMethod, error }: Failure): ReadCase {
  const [engine = '', outer = engine, ...inner] = path.split(':')
  const facts = { name: inner.join(':') || outer, suite: className ?? outer }
  return { outcome: 'failed', ...facts, ...error.error, ...(!isMethod && { whole: true }) }
}
