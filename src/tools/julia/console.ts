import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import type { ReadCase } from '../../read/reading.js'
import { matchingLines } from '../../text/output.js'

const HEADER = /^Test Summary: +\|(.*)/
const ISSUE = /^(?:(.*): )?(Test Failed|Error During Test) at (.+):(\d+)$/
const OTHER_ERROR =
  /^ERROR: LoadError: (?!(?:LoadError: )*(?:Some tests did not pass|There was an error during testing))/

/** Each outermost test set prints a table of its own, and is a run. */
export const julia = lineRunner({
  format: 'Julia',
  signature: anyOf(HEADER, /^(?:Test Failed|Error During Test) at \S/),
  rules: [
    {
      on: ISSUE,
      starts: true,
      then: (run, [, suite = '', kind, file, line]) =>
        run.entry(({ text }) => ({ ...failure(kind, text), suite, file, line: Number(line) })),
    },
    { on: /^ *Stacktrace:$/, then: run => run.enter('') },
    {
      on: HEADER,
      starts: true,
      then(run, [, columns = '']) {
        run.counts = columns
        run.enter('table')
      },
    },
    { on: /^(.*)\|([^|]*)$/, in: 'table', then: finish },
    { on: /^ .*\|[^|]*$/, in: END },
  ],
  afterwards(runs, output) {
    // An error between two test sets ends the script, and the later sets with it.
    const [otherCause] = matchingLines(output, OTHER_ERROR)
    return runs.map((run, index) => (index === runs.length - 1 ? { ...run, otherCause } : run))
  },
})

function failure(kind: string | undefined, text: string): ReadCase {
  const name = /^ *Expression: (.*)/m.exec(text)?.[1] ?? ''
  const trace = text
    .replace(/^ *(?:Expression: .*|Test threw exception|Got exception outside of a @test)\n?/gm, '')
    .trim()
  const message = trace.split('\n', 1)[0] || name
  return { outcome: 'failed', name, suite: '', message, trace, certain: kind === 'Test Failed' }
}

/** A column is there only if it counts something, so the first row fills them all. */
function finish(run: OpenRun, [, , row = '']: string[]): void {
  const [columns, cells] = [run.counts.trim().split(/ +/), row.trim().split(/ +/)]
  const count = (column: string): number => Number(cells[columns.indexOf(column)]) || 0
  run.finish({ passed: count('Pass'), failed: count('Fail') + count('Error'), skipped: count('Broken') })
}
