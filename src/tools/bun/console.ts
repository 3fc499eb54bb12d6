import { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { OpenRun, END } from '../../read/console/open-run.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { failedFile, type ReadCase } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { matchingLines } from '../../text/output.js'

const format = 'bun test'
const BANNER = /^bun test v\d/
const FILE = /^(?:::group::)?(\S+\.[cm]?[jt]sx?):$/
const RESULT = /^(?:(\(pass\)|✓)|(\(fail\)|✗)|\(skip\)|\(todo\)|»|✎) (.*?)( \(attempt \d+\))?(?: \[([\d.]+)(m)?s\])?$/
const NO_TESTS =
  /^(?:The following filters did not match|No tests found!|error: (?:regex .* matched 0 tests|0 test files matching))/

type BunRun = OpenRun<{ error?: ErrorLines; last?: ReadCase }>

/** Bun prints an error first, and then the line of the test that it ended. */
export const bun = lineRunner<BunRun['own']>({
  format,
  signature: /^(?:bun test v\d|Ran \d+ tests? across \d+ file)/,
  own: () => ({}),
  body: /^(?!::)/,
  countsWholes: true,
  rules: [
    { on: FILE, starts: true, weak: true, then: (run, [, file = '']) => next(run, file) },
    { on: RESULT, in: '', then: addResult },
    {
      on: /^ {2}\^ ((?:this test|a \w+.* hook).*)/,
      in: '',
      when: ({ own }) => own.last?.outcome === 'failed',
      then: reword,
    },
    { on: /^# Unhandled error between tests$/, then: run => run.enter('between') },
    { on: /^-----/, in: 'between', when: ({ body }) => !!body, then: addUnhandled },
    { on: /^\d+ tests? (?:failed|skipped|todo):$/, then: run => run.enter('recap') },
    { on: /^ *\d+ pass$/, starts: true, weak: true, then: (run, [counts]) => (run.counts = counts) },
    {
      on: /^ *\d+ (?:fail|skip|todo|filtered out)$/,
      weak: true,
      then: (run, [counts]) => (run.counts += `,${counts}`),
    },
    { on: /^Ran \d+ tests? across \d+ file/, then: finish },
    { on: /^Bailed out after \d+ failure.*/, in: END, then: (run, [words]) => run.stop(words) },
    {
      on: NO_TESTS,
      starts: true,
      then(run) {
        run.facts.exitCodes = { empty: [1] }
        run.finish({ passed: 0, skipped: 0 })
      },
    },
    {
      on: /^(?:error|\w*Error|\w*Exception): .*/,
      weak: true,
      then: (run, [text]) => (run.own.error = run.collect(text)),
    },
  ],
  afterwards(runs, output) {
    // Only the banner goes to stdout. One with no summary to match is a run that died.
    const died = [...matchingLines(output, BANNER)].length - runs.filter(({ finished }) => finished).length
    if (died <= 0) return runs.filter(({ finished }) => finished)
    return runs.some(({ finished }) => !finished) ? runs : [...runs, { format, cases: [], finished: false, spans: [] }]
  },
})

function next(run: BunRun, file: string): void {
  run.suite = file
  run.body = run.own.error = undefined
}

function addResult(run: BunRun, [, passed, failed, name = '', retried, time, milli]: string[]): void {
  const { suite, own } = run
  const facts = { name, suite, file: suite, seconds: secondsIn(time, milli ? 1000 : 1) }
  // A failed hook is reported as a test without a name.
  const whole = name.endsWith('(unnamed)')
  const error = own.error?.error ?? { message: '', causeUnknown: true }
  if (passed) own.last = { ...facts, outcome: 'passed', ...(retried && { flaky: true }) }
  else if (failed) own.last = { ...facts, ...(whole && { whole }), outcome: 'failed', ...error }
  else own.last = { ...facts, outcome: 'skipped' }
  run.add(own.last)
  next(run, suite)
}

/** A timeout is told under the test's line. */
function reword({ own }: BunRun, [, message]: string[]): void {
  Object.assign(own.last ?? {}, { message, trace: undefined, causeUnknown: false })
}

/** Before the file's first test, it means that the file did not load. */
function addUnhandled(run: BunRun): void {
  const { suite, own } = run
  const error = own.error?.error ?? { message: '' }
  if (error.message.includes('.only is disabled in CI'))
    run.findings.push({ reason: 'focused', evidence: error.message })
  if (own.last?.file === suite) run.facts.otherCause ??= error.message
  else run.add((own.last = failedFile(suite, error)))
  run.enter('')
}

function finish(run: BunRun): void {
  const count = countsBeforeLabels(run.counts)
  run.facts.deselected = count('filtered out')
  // A file that threw inside a `describe` is an error, and no failure.
  const failed = Math.max(count('fail'), run.cases.filter(({ outcome }) => outcome === 'blind').length)
  // `--bail` ends the run without its counts.
  run.finish(run.counts ? { passed: count('pass'), failed, skipped: count('skip', 'todo') } : {})
}
