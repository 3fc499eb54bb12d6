import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { countsBeforeLabels, outOf } from '../../read/console/totals.js'
import { placeIn, type ReadCase } from '../../read/reading.js'

const START = /^===> Performing EUnit tests\.\.\.|^={24} EUnit ={24}$/
const TOTALS = /^ {2}Failed: (\d+)\. {2}Skipped: (\d+)\. {2}Passed: (\d+)\.$/
const CANCELLED = 'EUnit cancelled one or more tests'

/** Its own listener, and the one that rebar3 uses by default. */
export const eunit = lineRunner({
  format: 'EUnit',
  signature: anyOf(START, TOTALS),
  opens: START,
  rules: [
    { on: /^={24} EUnit ={24}$/, when: ({ opening }) => opening.startsWith('===>') },
    { on: /^ *(\w+):(?:\d+:)? (.*?)\.\.\.\*(?:failed|timed out)\*$/, starts: true, then: fail },
    {
      on: /^ *\*\*\* (context (?:setup|cleanup) failed|test generator failed|instantiation of subtests failed) \*\*\*$/,
      starts: true,
      then: failHook,
    },
    { on: /^(Failures|Pending):$/, then: (run, [, section = '']) => run.enter(section) },
    { on: /^ {2}\d+\) (\w+):(.*)/, in: 'Failures', then: fail },
    { on: /^ +(?:Output: |output:<<)|^={55}$/, then: run => run.enter(run.section) },
    { on: /^Finished in [\d.?]+ seconds$/, then: run => run.enter('timed') },
    {
      on: /^\d+ tests?\b.*/,
      in: 'timed',
      then(run, [summary]) {
        const count = countsBeforeLabels(summary)
        run.finish(outOf(count('tests', 'test') - count('cancelled'), count('failures'), count('skips')))
        if (count('cancelled')) run.stop(CANCELLED)
      },
    },
    {
      on: TOTALS,
      starts: true,
      then: (run, [, failed, skipped, passed]) =>
        run.finish({ passed: Number(passed), failed: Number(failed), skipped: Number(skipped) }),
    },
    {
      on: /^ {2}(?:(?:All )?(\d+) tests|Test) passed\.$/,
      then: (run, [, passed = 1]) => run.finish({ passed: Number(passed), failed: 0 }),
    },
    { on: /^ {2}There were no tests to run\.$/, then: run => run.finish() },
    { on: /^One or more tests were cancelled\.$/, in: END, then: run => run.stop(CANCELLED) },
  ],
})

function fail(run: OpenRun, [, suite = '', title = '']: string[]): void {
  run.entry(({ text }) => failure(title.replace(/\/0\b| \(module '.*'\)/, ''), suite, text))
}

function failHook(run: OpenRun, [, name = '']: string[]): void {
  run.entry(({ text }) => ({ ...failure(name, '', text), whole: true }))
}

function failure(name: string, suite: string, trace: string): ReadCase {
  const place = placeIn(trace, /\((\S+_tests?\.erl), line (\d+)\)|"(\S+\.erl)"\},\s*\{line,(\d+)/)
  const words = /(?:^\*\*(?!in )|Failure\/Error: (?:\{error,\s*)?)(.*)/m.exec(trace)?.[1] ?? ''
  const error = { message: words.replace(/,$/, ''), trace: trace.replace('Failure/Error: ', '') }
  return { outcome: 'failed', name, suite, ...error, ...place, certain: /^(?:\?|error:\{)assert/.test(words) }
}
