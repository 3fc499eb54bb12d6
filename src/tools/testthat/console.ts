import type { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import type { OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { unnamed, placeAt, firstLine, rejected, type ReadCase, type FileAndLine } from '../../read/reading.js'

const START = /^[✔✓v√] \| +(?:F W +S +OK|OK F W S) \| Context$/
/** `R CMD check` indents what it quotes. */
const TOTALS = /^ {0,2}\[ FAIL (\d+) \| WARN \d+ \| SKIP (\d+) \| PASS (\d+) \]/
/** The place is `???` where R keeps no source. The summary reporter adds a number. */
const ISSUE =
  /^ {0,2}(?:(?:──|--) (?:\d+\. )?)?(Failure|Error|Skip|Warning) \((?:'?([^()':]+):(\d+)(?::\d+)?'?|\?{3})\): (.*?)(?: [─-]+)?$/
const HEADING = /^ {0,2}(?:══|──|==|--) (Results|Skipped tests|Failed tests|Warnings|Terminated early)\b/

interface Issue extends FileAndLine {
  kind: string
  name: string
  body: ErrorLines
}

interface Own {
  issues: Issue[]
  skips: ReadCase[]
}

export const testthat = lineRunner<Own>({
  format: 'testthat',
  signature: anyOf(START, TOTALS, /^── \d+\. (?:Failure|Error) \(/),
  opens: START,
  own: () => ({ issues: [], skips: [] }),
  rules: [
    // The reporter of `R CMD check` prints its totals before its lists, and again after them.
    { on: ISSUE, starts: true, alsoAtEnd: true, then: addIssue },
    { on: HEADING, alsoAtEnd: true, then: enterList },
    {
      on: /^ {0,2}[•*] (.*?) \((\d+)\)(?::|$)/,
      in: 'Skipped tests',
      then({ own }, [, message, times]) {
        own.skips = own.skips.concat(unnamed(Number(times), { outcome: 'skipped', name: '', suite: '', message }))
      },
    },
    { on: /^[─-]{20,}$|^\S \|[ \d]+\| /, then: run => (run.body = undefined) },
    { on: TOTALS, starts: true, then: finish },
  ],
  close({ own: { issues, skips } }) {
    const warnings = new Map(issues.filter(({ kind }) => kind === 'Warning').map(issue => [issue.name, issue]))
    const cases = issues.filter(({ kind }) => kind !== 'Warning').map(issue => caseOf(issue, warnings.get(issue.name)))
    return { cases: cases.some(({ outcome }) => outcome === 'skipped') ? cases : cases.concat(skips) }
  },
})

function addIssue(run: OpenRun<Own>, [, kind = '', file, line, name = '']: string[]): void {
  run.enter('')
  run.own.issues.push({ kind, name, ...placeAt(file, line), body: run.collect() })
}

function enterList(run: OpenRun<Own>, [, heading = '']: string[]): void {
  run.enter(heading)
  if (heading === 'Terminated early') run.stop('testthat stopped at its limit of failures')
  // Later versions list the failures once more.
  if (heading === 'Failed tests')
    run.own.issues = run.own.issues.filter(({ kind }) => kind === 'Skip' || kind === 'Warning')
}

function finish(run: OpenRun<Own>, [, failed, skipped, passed]: string[]): void {
  run.finish({
    passed: Number(passed),
    failed: Math.max(Number(failed), run.totals?.failed ?? 0),
    skipped: Number(skipped),
  })
}

function caseOf({ kind, body, ...place }: Issue, warning?: Issue): ReadCase {
  const facts = { ...place, suite: place.file ?? '' }
  const wordsOf = ({ text }: ErrorLines): string => text.replace(/\nBacktrace:[^]*/, '')
  const trace = wordsOf(body)
  if (kind === 'Skip') return { outcome: 'skipped', ...facts, message: trace.replace(/^Reason: /, '') }
  const message = firstLine(trace)
  if (kind === 'Failure') return { ...rejected(facts, message), trace }
  const whole = place.name.includes('code run outside of')
  // R's connections give their cause in a warning, just before the error.
  const cause =
    warning && trace.includes('cannot open')
      ? `\nCaused by: ${wordsOf(warning.body).replace(/status was '(.*)'/, '$1')}`
      : ''
  return { outcome: 'failed', ...facts, message, trace: trace + cause, ...(whole && { whole }) }
}
