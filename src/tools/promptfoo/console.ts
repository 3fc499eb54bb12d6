import { incomplete, type Finding } from '../../model/observation.js'
import { BoxTable } from '../../read/console/box-table.js'
import { draftsIn, type ConsoleReader, type ConsoleRun, type Span } from '../../read/console/reader.js'
import { unnamed, endedBy, rejected, unscored, type ReadCase } from '../../read/reading.js'
import { spendingOf } from '../../read/scores/spending.js'
import type { Line } from '../../text/output.js'
import { MADE_UP_CASE, PROMPTFOO } from './shared.js'

const START = /^Starting evaluation eval-|^Running \d+ (?:concurrent evaluations|test cases (?:\(up to|serially))/
const ABORT = /^✗ (?:Eval|Red team) aborted/
const REJECTED = 'An assertion failed'
const HINT =
  "promptfoo's console does not show a judge that was down, or a test with no assertion. Add `-o results.json` and name it in `reports`."

/** Three generations of the summary: a line for each count, all on one line, and `Successes: 3`. */
const COUNTS_LINE = /^ {2}(?:[✓✗] )?\d[^(]{0,30}\([\d.]+%\)$|^Results: /
const COUNT = /(?<![\d,.])(\d[\d,.\u00a0\u202f]{0,15}) (passed|failed|error)/g
const OLD_COUNT = /^(Successes|Failures|Errors): (\d+)$/
const KINDS = { passed: 'PASS', Successes: 'PASS', failed: 'FAIL', Failures: 'FAIL', error: 'ERROR', Errors: 'ERROR' }

interface PromptfooDraft {
  span: Span
  table: BoxTable
  /** By the word in a cell's brackets. */
  totals: Map<string, number>
  findings: Finding[]
  reportPaths: string[]
  tokens?: number
}

const blank = (span: Span): PromptfooDraft => ({
  span,
  table: new BoxTable(),
  totals: new Map(),
  findings: [],
  reportPaths: [],
})
const opens = (text: string, open?: PromptfooDraft): boolean =>
  START.test(text) && (!open || open.totals.size > 0 || text.startsWith('Starting'))

export const promptfooConsole: ConsoleReader = {
  signature: START,
  read: output => draftsIn(output, blank, opens, take).map(runOf),
}

function take(draft: PromptfooDraft, { text, number }: Line): void {
  const written = /^Writing output to (.+)/.exec(text)?.[1]
  if (written) draft.reportPaths = written.split(', ')
  const tokens = /^Total [Tt]okens: (\d[\d,.\u00a0\u202f]*)/.exec(text)?.[1]
  if (tokens) draft.tokens = Number(tokens.replace(/\D/g, ''))
  if (draft.totals.has('ERROR')) return
  if (draft.totals.size === 0) draft.table.add(text)
  if (ABORT.test(text)) draft.findings.push(incomplete(text))

  const old = OLD_COUNT.exec(text)
  const counts = old ? [[text, old[2], old[1]]] : COUNTS_LINE.test(text) ? [...text.matchAll(COUNT)] : []
  for (const [, digits = '', label] of counts) {
    // The count is grouped by the machine's locale.
    draft.totals.set(KINDS[label as keyof typeof KINDS], Number(digits.replace(/\D/g, '')))
  }
  if (counts.length > 0 || draft.totals.size === 0) draft.span.last = number
}

function runOf({ span, table, totals, findings, reportPaths, tokens }: PromptfooDraft): ConsoleRun {
  const [heading = [], ...rows] = table.rows
  const firstAnswer = heading.findIndex(label => /^\[.+\]/.test(label))
  // No variables, and a prompt that asks for one: the case that promptfoo makes up for `tests: []`.
  const madeUp = firstAnswer === 0 && rows.length === 1 && heading.some(label => /\{\{ ?(?!env\.)\w/.test(label))

  const left = new Map(totals)
  const cases: ReadCase[] = []
  // Column by column, which is the order of the JUnit report whose lost causes these supply.
  for (const [column, suite] of heading.entries()) {
    for (const [index, row] of rows.entries()) {
      const [, kind = '', shown = ''] = /^\[(PASS|FAIL|ERROR)\] ?(.*)/.exec(row[column] ?? '') ?? []
      const room = left.get(kind) ?? 0
      if (column < firstAnswer || room === 0) continue
      left.set(kind, room - 1)
      const facts = { name: row.slice(0, firstAnswer).join(', ') || `test ${index + 1}`, suite }
      // A failed cell holds the model's answer, and so does whatever follows `---`.
      if (kind === 'ERROR') cases.push(endedBy(facts, shown.split(' --- ', 1)[0]))
      else if (kind === 'FAIL') cases.push(rejected(facts, REJECTED))
      else cases.push(madeUp ? unscored(facts, 'No assertions') : { ...facts, outcome: 'passed' })
    }
  }

  // The table stops at 25 rows, and is left out from 500 cases or with `--no-table`.
  const facts = { name: '', suite: '' }
  return {
    ...PROMPTFOO,
    cases: cases.concat(
      unnamed(left.get('PASS') ?? 0, { ...facts, outcome: 'passed' }),
      unnamed(left.get('FAIL') ?? 0, rejected(facts, REJECTED)),
      unnamed(left.get('ERROR') ?? 0, endedBy(facts, undefined)),
    ),
    findings: madeUp ? [...findings, MADE_UP_CASE] : findings,
    hints: reportPaths.some(path => /\.jsonl?$/.test(path)) ? [] : [HINT],
    finished: totals.has('PASS') && totals.has('FAIL'),
    spans: [span],
    reportPaths,
    ...spendingOf([{ tokens }]),
  }
}
