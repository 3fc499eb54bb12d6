import { BoxTable } from '../../read/console/box-table.js'
import { draftsIn, type ConsoleReader, type ConsoleRun, type Span } from '../../read/console/reader.js'
import { unnamed, failedFile, endedBy, type ReadCase } from '../../read/reading.js'
import { scoredBy } from '../../read/scores/scored.js'
import { matchingLines, type Line } from '../../text/output.js'

const START = /^ EVALITE running/
const THROWN = /^(?:[A-Z]\w*)?Error: /
const HINT = 'evalite prints scores only for a single file. Add `--outputPath evalite.json` and name it in `reports`.'

interface EvaliteDraft {
  span: Span
  table: BoxTable
  notBuilt: string[]
  threw: number
  total?: number
  otherCause?: string
  reportPaths?: string[]
}

const blank = (span: Span): EvaliteDraft => ({ span, table: new BoxTable(), notBuilt: [], threw: 0 })

export const evaliteConsole: ConsoleReader = {
  signature: START,
  read(output) {
    const drafts = draftsIn(output, blank, text => START.test(text), take)
    // Errors go to stderr with no name: files that did not load, then cases. Only an exact count pairs them.
    const expected = drafts.reduce((sum, { notBuilt, threw }) => sum + notBuilt.length + threw, 0)
    const errors: string[] = []
    for (const text of matchingLines(output, THROWN)) if (errors.push(text) > expected) break
    const paired = (errors.length === expected ? errors : []).values()
    return drafts.map(draft => runOf(draft, () => paired.next().value))
  },
}

function take(draft: EvaliteDraft, { text, number }: Line): void {
  const exported = /^Results exported to: (.+)/.exec(text)?.[1]
  if (exported) draft.reportPaths = [exported]
  if (draft.total !== undefined) {
    // The table follows the summary at once. A later one is another program's.
    if (number > draft.span.last + 3 || !/^[╔║╟╚]/.test(text)) return
    draft.table.add(text)
  } else {
    const file = /^ ✖ (.+) {2}\(unknown evals\)$/.exec(text)?.[1]
    const threw = /^ {6}Score {2}✖ \((\d+) failed\)$/.exec(text)?.[1]
    const total = /^ {6}Evals {2}(\d+)$/.exec(text)?.[1]
    if (file) draft.notBuilt.push(file)
    if (threw) draft.threw = Number(threw)
    if (total) draft.total = Number(total)
    if (/^ {2}Threshold {2}\S+ \(failed\)$/.test(text)) draft.otherCause = text.trim()
  }
  draft.span.last = number
}

function runOf(draft: EvaliteDraft, nextError: () => string | undefined): ConsoleRun {
  const { span, table, threw, total, otherCause, reportPaths } = draft
  const files = draft.notBuilt.map((file): ReadCase =>
    failedFile(file, { message: nextError() ?? 'The file did not load' }),
  )
  const facts = { name: '', suite: '' }
  const errored = unnamed(threw, endedBy(facts, undefined)).map(() => endedBy(facts, nextError()))

  const [heading, ...rows] = table.rows
  const scored = rows.map(row => {
    const percent = heading?.at(-1) === 'Score' ? /^(\d+)%$/.exec(row.at(-1) ?? '')?.[1] : undefined
    return scoredBy({ name: row[0] ?? '', suite: '' }, [percent ? Number(percent) / 100 : undefined])
  })
  // With no table there is only a rounded mean, and 100% can hide a wrong answer.
  const unlisted = unnamed((total ?? 0) - threw - rows.length, scoredBy(facts, [undefined]))
  return {
    format: 'evalite',
    cases: files.concat(errored, scored, unlisted),
    hints: unlisted.length > 0 && !reportPaths ? [HINT] : [],
    finished: total !== undefined,
    spans: [span],
    otherCause,
    reportPaths,
  }
}
