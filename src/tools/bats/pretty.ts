import { onEachPipe } from '../../read/console/each-pipe.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import type { Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, fitToTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { batsFailure } from './failure.js'

const FILE = /^\S+\.bats$/
/** The name and counter that a terminal would have drawn over come first. */
const RESULT = /(?:^|\d\/\d+) ([✓✗-]) (.*)/
const SKIP = / \(skipped(?:: (.*))?\)$/
const SUMMARY = /^\d+ tests?, \d+ failures?(?:, \d+ [a-z ]+)*(?: in \d+ seconds)?$/

interface Printed {
  span: Span
  results: { mark: string; text: string; suite: string; words?: ErrorLines }[]
}

function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
  let printed: Printed | undefined
  let suite = ''
  for (const line of lines) {
    const { text } = line
    if (FILE.test(text)) suite = text
    const [, mark, rest = ''] = (suite && RESULT.exec(text)) || []
    if (mark) {
      printed ??= { span: spanOf(line), results: [] }
      printed.span.last = line.number
      printed.results.push({ mark, text: rest, suite, words: mark === '✗' ? new ErrorLines() : undefined })
    } else if (printed && SUMMARY.test(text)) {
      printed.span.last = line.number
      yield finishedRun(printed, text)
      printed = undefined
      suite = ''
    } else if (text.startsWith('   ')) {
      printed?.results.at(-1)?.words?.add(text)
    }
  }
  if (printed) yield { format: 'Bats', cases: casesOf(printed), finished: false, spans: [printed.span] }
}

function casesOf({ results }: Printed): ReadCase[] {
  return results.map(({ mark, text, suite, words }) => {
    const name = text.replace(SKIP, '').replace(/ \[\d+\]$/, '')
    if (words) return { ...batsFailure(name, words.text), suite }
    return mark === '-'
      ? { outcome: 'skipped', name, suite, message: SKIP.exec(text)?.[1] }
      : { outcome: 'passed', name, suite }
  })
}

function finishedRun(printed: Printed, summary: string): ConsoleRun {
  const countOf = countsBeforeLabels(summary)
  const failed = countOf('failure', 'failures', 'timed out')
  const skipped = countOf('skipped')
  const passed = countOf('test', 'tests') - failed - skipped - countOf('not run')
  return {
    format: 'Bats',
    cases: fitToTotals(casesOf(printed), { passed, failed, skipped }),
    findings: countOf('not run') > 0 ? [{ reason: 'incomplete', evidence: summary }] : [],
    finished: true,
    spans: [printed.span],
  }
}

/** Only `--pretty` or a terminal gives this. On a pipe Bats prints TAP. */
export const batsPretty: ConsoleReader = { signature: /^\S+\.bats\n(?: {3}.*\d\/\d+| ✗ )/, read: onEachPipe(runsOf) }
