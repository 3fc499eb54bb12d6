import type { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { totalsOf } from '../../read/console/totals.js'

interface Own {
  /** Why the current request got no response, which then fails its assertions. */
  requestError?: ErrorLines
  /** The list under the table, by the number that each failure got as it happened. */
  details: Map<string, ErrorLines>
  /** Requests and scripts that broke. */
  broken: number
}
type NewmanRun = OpenRun<Own>

const ROW = /^[│|] +(requests|test-scripts|prerequest-scripts|assertions) [│|] +(\d+) [│|] +(\d+) [│|]$/
const DETAIL = /^ ?0*(\d+)\. {2}\S/

export const newman = lineRunner<Own>({
  format: 'newman',
  signature: /^(?:newman$|[│|] +prerequest-scripts [│|])/,
  opens: /^newman$/,
  weakOpening: true,
  countsWholes: true,
  own: () => ({ details: new Map(), broken: 0 }),
  rules: [
    { on: /^[→↳] (.+)/, then: beginRequest },
    { on: /^ {2}[A-Z]+ \S+.* \[errored\]$/, then: addRequestError },
    {
      on: /^ {2}[✓√] {2}(.+)/,
      weak: true,
      then: (run, [, name = '']) => run.add({ outcome: 'passed', name, suite: run.suite }),
    },
    {
      on: /^ {2}- +\[skipped\] (.+)/,
      then: (run, [, name = '']) => run.add({ outcome: 'skipped', name, suite: run.suite }),
    },
    { on: /^ {1,2}(\d+)([.⠄]) (.+)/, when: ({ suite }) => suite !== '', then: addFailure },
    { on: /^┌/, weak: true, then: run => run.enter('') },
    { on: ROW, starts: true, weak: true, then: readRow },
    { on: /^[├└]|^[│|].*[│|]$|^-{20}|^ +$|^ +# +failure +detail/, in: END },
    { on: DETAIL, in: END, then: (run, [, number = '']) => run.own.details.set(number, run.collect()) },
    { on: /^ {10,}\S.*/, in: END, then: ({ body }, [text]) => body?.add(text.trim()) },
  ],
})

function beginRequest(run: NewmanRun, [, name = '']: string[]): void {
  run.enter('')
  run.suite = name
  run.own.requestError = undefined
}

function addRequestError(run: NewmanRun): void {
  const { suite } = run
  run.entry(() => ({ outcome: 'failed', name: suite, suite, whole: true, ...lines.error }))
  const lines = (run.own.requestError = run.collect())
}

function addFailure(run: NewmanRun, [, number = '', mark, title = '']: string[]): void {
  const { suite, own } = run
  const { requestError } = own
  const facts = mark === '.' ? { name: title, suite } : { name: suite, suite, whole: true }
  run.entry(() => {
    const error = (requestError ?? own.details.get(number))?.error
    return { outcome: 'failed', ...facts, ...(error ?? { message: '' }), certain: mark === '.' && !requestError }
  })
  run.body = undefined
}

/** The assertions come last. Those that were skipped count as executed. */
function readRow(run: NewmanRun, [, what, executed, failures]: string[]): void {
  const failed = Number(failures)
  if (what !== 'assertions') {
    run.own.broken += failed
    run.enter('table')
  } else if (run.section === 'table') {
    const { skipped } = totalsOf(run.cases)
    run.finish({ passed: Number(executed) - failed - skipped, failed: failed + run.own.broken, skipped })
  }
}
