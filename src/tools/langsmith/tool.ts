import type { ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { numberIn } from '../../read/home-made/spelling.js'
import { endedBy, rejected, type ReadCase } from '../../read/reading.js'
import { scoreOfCell } from '../../read/home-made/files/score-tables.js'
import { scoredByNames, type NamedScore } from '../../read/scores/scored.js'
import { spendingOf } from '../../read/scores/spending.js'
import type { Tool } from '../../read/tool.js'
import { lines, shows, type Line } from '../../text/output.js'

const HEADING = /^│ Test +│ Inputs +│ Reference Outputs +│ Outputs +│ Status +│/
const RUNNERS_FAILURES = /^ *Tests:? +\d+ failed/
const STATUS_COLUMN = 4
const DURATION = / ?\(([\d.]+)ms\)$/
/** What LangSmith adds to the name that the runner sees. */
const TEST_ID = /, test_id=.*/s

interface FeedbackTable {
  span: Span
  file: string
  labels: string[]
  /** The lines of each row, by column. */
  rows: string[][][]
}

/** The table that LangSmith's reporters print under Vitest's or Jest's summary. A test passes there whatever its feedback says. */
export const langsmithTool: Tool = {
  name: 'LangSmith',
  consoles: [
    {
      signature: HEADING,
      read(output) {
        const isFailureTold = shows(output, RUNNERS_FAILURES)
        return tablesIn(lines(output)).map(table => runOf(table, isFailureTold))
      },
    },
  ],
}

const cellsOf = (text: string): string[] =>
  text
    .split('│')
    .slice(1, -1)
    .map(cell => cell.trim())

function tablesIn(all: Iterable<Line>): FeedbackTable[] {
  const tables: FeedbackTable[] = []
  let file = ''
  let open: FeedbackTable | undefined
  for (const line of all) {
    const { text } = line
    if (text.startsWith('› ')) file = text.slice(2)
    if (HEADING.test(text)) tables.push((open = { span: spanOf(line), file, labels: cellsOf(text), rows: [] }))
    else if (open && /^[│├]/.test(text)) {
      const cells = cellsOf(text)
      // Only a row's first line has a status.
      if (cells[STATUS_COLUMN]) open.rows.push([])
      if (text.startsWith('│')) open.rows.at(-1)?.push(cells)
      open.span.last = line.number
    } else open = undefined
  }
  return tables
}

function runOf({ span, file, labels, rows }: FeedbackTable, isFailureTold: boolean): ConsoleRun {
  const tests = rows.map(row => {
    const title = row
      .map(([part]) => part)
      .filter(Boolean)
      .join(' ')
    const [name, status] = [title.replace(DURATION, ''), row[0]?.[STATUS_COLUMN] ?? '']
    return { name, status, feedback: feedbackOf(row, labels), milliseconds: numberIn(DURATION.exec(title)?.[1]) }
  })
  const graded = tests.filter(({ status, feedback }) => status.includes('Passed') && feedback.length > 0)
  // The runner's own lines say why a test failed, unless `tail` has cut them off.
  const failed = isFailureTold ? [] : tests.filter(({ status }) => status.includes('Failed'))
  const names = new Set(graded.map(({ name }) => name))
  return {
    format: 'LangSmith',
    cases: graded
      .map(({ name, feedback }) => caseOf(name, file, feedback))
      .concat(failed.map(({ name }) => endedBy({ name, suite: file, file }, undefined))),
    ...spendingOf(tests),
    restates: ({ name }) => !name || names.has(name.replace(TEST_ID, '').replace(/^.* [>›] /s, '')),
    finished: true,
    spans: [span],
    mayBeLog: false,
  }
}

/** A column for each key, or one column of `key: value` lines where the keys are long. */
function feedbackOf(row: string[][], labels: string[]): [key: string, value: string][] {
  return labels.slice(STATUS_COLUMN + 1).flatMap((label, index) => {
    const cells = row.flatMap(line => line[STATUS_COLUMN + 1 + index] ?? []).filter(Boolean)
    return cells.map((cell): [string, string] => {
      const [, key = label, value = cell] = (label === 'Feedback' ? /^(.+): (\S+)$/.exec(cell) : undefined) ?? []
      return [key, value]
    })
  })
}

/** True and false are verdicts, and need no `pass-score`. */
function caseOf(name: string, file: string, feedback: [key: string, value: string][]): ReadCase {
  const facts = { name, suite: file, file }
  const scores = feedback.map(([key, value]): NamedScore => [key, scoreOfCell(value)])
  const refused = feedback.find(([, value]) => value === 'false')
  const scored = scoredByNames(facts, scores)
  return refused ? rejected({ ...facts, score: scored.score, scores: scored.scores }, `${refused[0]} is false`) : scored
}
