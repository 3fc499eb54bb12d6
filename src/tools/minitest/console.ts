import { ErrorLines } from '../../read/console/error-lines.js'
import { lines, type Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'
import { countsBeforeLabels, fitToTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'

const START = /^(?:Run options: .*--seed[ =]\d|Started with run options )/
const FINISHED = /^Finished in [\d.]+s/
const SUMMARY = /^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips/
/** Rails prints each one as it happens, without a number, and then the command that reruns it. */
const ENTRY = /^(?: +\d+\) )?(Failure|Error|Skipped):$/
const RERUN = /^(?:bin\/)?rails test /

interface Entry {
  kind: string
  body: ErrorLines
}

interface Draft {
  start: Line
  entries: Entry[]
  open?: Entry
  timed?: boolean
}

export const minitest: ConsoleReader = {
  signature: START,
  read(output) {
    const runs: ConsoleRun[] = []
    let draft: Draft | undefined
    let last = 0
    for (const line of lines(output, ['stdout'])) {
      const { text } = line
      last = line.number
      if (START.test(text)) {
        if (draft) runs.push(close(draft, last - 1))
        draft = { start: line, entries: [] }
      }
      if (!draft) continue
      const kind = ENTRY.exec(text)?.[1]
      if (draft.timed && SUMMARY.test(text)) {
        runs.push(close(draft, last, text))
        draft = undefined
      } else if (kind) {
        draft.entries.push((draft.open = { kind, body: new ErrorLines() }))
      } else if (FINISHED.test(text) || RERUN.test(text)) {
        draft.timed ||= FINISHED.test(text)
        draft.open = undefined
      } else {
        draft.open?.body.add(text)
      }
    }
    return draft ? runs.concat(close(draft, last)) : runs
  },
}

function close({ start, entries }: Draft, last: number, summary?: string): ConsoleRun {
  const named = entries.flatMap(entry => caseOf(entry) ?? [])
  const run = { format: 'minitest', spans: [{ pipe: start.pipe, first: start.number, last }] }
  if (!summary) return { ...run, cases: named, finished: false }
  const count = countsBeforeLabels(summary)
  const [failed, skipped] = [count('failures', 'errors'), count('skips')]
  const hidesReasons = skipped > 0 && !named.some(({ outcome }) => outcome === 'skipped')
  return {
    ...run,
    cases: fitToTotals(named, { passed: count('runs', 'tests') - failed - skipped, failed, skipped }),
    finished: true,
    hints: hidesReasons ? ['minitest hides why tests were skipped. `--verbose` shows the reasons.'] : [],
  }
}

function caseOf({ kind, body }: Entry): ReadCase | undefined {
  const [heading = '', ...rest] = body.text.split('\n')
  const [, suite, name = '', file, line] = /^([^#]+)#(.+?)(?: \[([^[\]]+):(\d+)\])?:$/.exec(heading) ?? []
  if (!suite) return undefined
  const facts = { name, suite, ...(file && { file, line: Number(line) }) }
  const trace = rest.join('\n')
  if (kind === 'Skipped') return { outcome: 'skipped', ...facts, message: trace }
  if (kind === 'Failure') return { outcome: 'failed', ...facts, message: trace, certain: true }
  return { outcome: 'failed', ...facts, message: rest[0] ?? '', trace }
}
