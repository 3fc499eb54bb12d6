import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { totalsOf } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { matchingLines } from '../../text/output.js'

const START = /^Test Suite '(?:All|Selected) tests' started at /
/** `-[Shop.CartTests testAdds]` on Apple's systems, and `CartTests.testAdds` elsewhere and in parallel runs. */
const RESULT =
  /^Test [Cc]ase '(?:-\[)?(\S+)[ ./]([^\s'.\]]+)\]?' (passed|failed|skipped) (?:on '.*' )?\([\d.]+ seconds\)/
const ISSUE = /^(.+?):(\d+): (?:error: )?(?:-\[\S+ \S+\]|\w+\.\w+) : (.*)/
const THREW = /^(?:\w+ )?(?:threw error|failed: caught error:|XCT\w+ (?:failed: )?threw error) "?(.*?)"?(?: - .*)?$/
const VERDICT = /^\*\* TEST (?:EXECUTE )?(?:SUCCEEDED|FAILED) \*\*/

interface Own {
  tests: Map<string, ReadCase>
  issue?: { file: string; line: number; message: string }
}

export const xctest = lineRunner<Own>({
  format: 'XCTest',
  exitCodes: { failure: [65] },
  signature: anyOf(START, RESULT),
  opens: START,
  own: () => ({ tests: new Map() }),
  rules: [
    {
      on: ISSUE,
      then: ({ own }, [, file = '', line, message = '']) => (own.issue ??= { file, line: Number(line), message }),
    },
    { on: RESULT, starts: true, then: endTest },
    { on: /^Restarting after unexpected exit.*/, then: (run, [evidence]) => run.stop(evidence) },
    // Its totals count failed checks, not tests.
    { on: /^Test Suite '(?:All|Selected) tests' (?:passed|failed) at /, then: run => run.finish() },
    { on: /^\s+Executed \d+ tests?, with /, in: END },
  ],
  close: ({ own }) => ({ cases: [...own.tests.values()] }),
  afterwards(runs, output) {
    const verdicts = [...matchingLines(output, VERDICT)]
    const otherCause = verdicts.find(verdict => verdict.includes('FAILED'))
    const isExplained = runs.some(({ cases }) => totalsOf(cases).failed > 0)
    // A parallel run has no outermost suite, and xcodebuild may give its verdict before the results.
    return runs.map(run => ({
      ...run,
      finished: run.finished || (!run.hasOpening && verdicts.length > 0),
      ...(!isExplained && { otherCause }),
    }))
  },
})

function endTest({ own }: OpenRun<Own>, [, suite = '', name = '', result]: string[]): void {
  const { message = '', ...place } = own.issue ?? {}
  const facts = { name, suite, ...place }
  const key = `${suite} ${name}`
  // `-retry-tests-on-failure` runs a test again under its name.
  const flaky = own.tests.get(key)?.outcome === 'failed'
  const thrown = THREW.exec(message)?.[1]
  own.issue = undefined
  const failure = { message: thrown ?? message, certain: !thrown && message.startsWith('XCT'), causeUnknown: !message }
  if (result === 'passed') own.tests.set(key, { outcome: 'passed', name, suite, ...(flaky && { flaky }) })
  else if (result === 'failed') own.tests.set(key, { outcome: 'failed', ...facts, ...failure })
  else own.tests.set(key, { outcome: 'skipped', ...facts, message: message.replace(/^Test skipped\W*/, '') })
}
