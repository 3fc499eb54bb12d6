import { lineRunner } from '../../read/console/line-runner.js'
import type { OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { rejected } from '../../read/reading.js'
import { errorIn } from '../unittest/error-text.js'

/** `passed` is what the summary says, and `seen` how many examples ended in `ok`. */
type DoctestRun = OpenRun<{ passed: number; seen?: number }>

const STARS = '*'.repeat(70)

export const pythonDoctest = lineRunner<DoctestRun['own']>({
  format: "Python's doctest",
  signature: /^(?:Expecting(?::| nothing)$|Failed example:$|\d+ tests? in \d+ items?\.$)/,
  own: () => ({ passed: 0 }),
  rules: [
    { on: /^Trying:$/, starts: true, weak: true, then: run => run.enter('trying') },
    { on: /^Expecting(?::| nothing)$/, in: 'trying', then: beginExample },
    { on: /^ok$/, in: 'expecting', then: endExample },
    {
      on: /^File "(.+)", line (\d+|\?), in (\S+)$/,
      when: (_, before) => before === STARS,
      starts: true,
      then: addFailure,
    },
    { on: /^\*{70}$|^\d+ items? (?:had|passed) /, weak: true, then: run => run.enter('') },
    { on: /^\d+ tests? in \d+ items?\.$/, starts: true, weak: true, then: run => run.enter('summary') },
    {
      on: /^(\d+) passed(?: and \d+ failed)?\.$/,
      in: 'summary',
      then: ({ own }, [, passed]) => (own.passed = Number(passed)),
    },
    { on: /^Test passed\.$/, in: 'summary', then: finish },
    { on: /^\*{3}Test Failed\*{3} .*/, starts: true, then: finish },
  ],
})

function beginExample(run: DoctestRun): void {
  run.own.seen ??= 0
  run.enter('expecting')
}

function endExample(run: DoctestRun): void {
  run.own.seen = (run.own.seen ?? 0) + 1
  run.enter('')
}

function addFailure(run: DoctestRun, [, file, line, name = '']: string[]): void {
  run.enter('')
  run.entry(({ text }) => {
    const facts = { outcome: 'failed', name, suite: file ?? '', file, line: Number(line) || undefined } as const
    const [traceback] = /^ {4}Traceback [^]*/m.exec(text.replace(/^[^]*?^(?:Exception raised|Got):$/m, '')) ?? []
    if (traceback) return { ...facts, ...errorIn(traceback.replace(/^ {4}/gm, '')) }
    return { ...rejected(facts, text.slice(text.search(/^Expected|^Differences|$(?![^])/m))), trace: text }
  })
}

/** Since Python 3.13, the summary counts an example that was skipped as passed. */
function finish(run: DoctestRun, [summary]: RegExpExecArray): void {
  const count = countsBeforeLabels(summary.replace(' and', ','))
  const { passed, seen } = run.own
  const said = count('skipped test', 'skipped tests')
  const skipped = seen === undefined ? said : Math.max(said, passed - seen)
  run.finish({ passed: Math.max(0, passed - skipped), failed: count('failure', 'failures'), skipped })
}
