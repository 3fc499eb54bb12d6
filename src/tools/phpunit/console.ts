import { lines, type Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'
import { countsAfterLabels, fillToTotals, fitToTotals } from '../../read/console/totals.js'
import { DefectLists } from './defect-lists.js'
import { LOAD_ERROR, loadError } from './load-error.js'
import { Testdox } from './testdox.js'

const START = /^(?:ParaTest \S+ upon )?PHPUnit \d[\w.-]* (?:by Sebastian|#StandWith)/
const TIMED = /^Time: [^,]+, Memory: /
const SUMMARY = /^(?:OK \(\d+ tests?, |Tests: \d+, Assertions: \d+)/
const NO_TESTS = /^(?:No tests executed!|Test (?:directory|file) ".*" not found|Cannot open file ")/

interface Draft {
  start: Line
  lists: DefectLists
  testdox: Testdox
  /** The tests are over, so what follows is PHPUnit's own. */
  timed?: boolean
  progress?: 'begun' | 'complete'
}

export const phpunit: ConsoleReader = {
  signature: new RegExp(`${START.source}|${LOAD_ERROR.source}`),
  read(output) {
    const runs: ConsoleRun[] = []
    let draft: Draft | undefined
    let previous: Line | undefined
    for (const line of lines(output)) {
      const { text } = line
      if (draft && previous && line.pipe !== previous.pipe) {
        runs.push(unfinished(draft, previous))
        draft = undefined
      }
      if (START.test(text)) {
        if (draft && previous) runs.push(unfinished(draft, previous))
        draft = { start: line, lists: new DefectLists(), testdox: new Testdox() }
      } else if (
        draft &&
        (draft.timed ? SUMMARY.test(text) || NO_TESTS.test(text) : !draft.progress && NO_TESTS.test(text))
      ) {
        runs.push(finished(draft, line))
        draft = undefined
      } else if (draft) {
        follow(draft, text)
      }
      previous = line
    }
    if (draft && previous) runs.push(unfinished(draft, previous))
    const notLoaded = loadError(output)
    return notLoaded ? runs.filter(run => run.finished).concat(notLoaded) : runs
  },
}

function follow(draft: Draft, text: string): void {
  draft.testdox.add(text)
  if (draft.timed) draft.lists.add(text)
  else if (TIMED.test(text)) draft.timed = true
  else if (text.includes(' (100%)')) draft.progress = 'complete'
  else if (/^[.EFSIRWDN]+(?: |$)/.test(text)) draft.progress ??= 'begun'
}

const base = ({ start }: Draft, end: Line): Omit<ConsoleRun, 'cases' | 'finished'> => ({
  format: 'PHPUnit',
  spans: [{ pipe: start.pipe, first: start.number, last: end.number }],
  exitCodes: { failure: [2], empty: [1, 2] },
})

const unfinished = (draft: Draft, end: Line): ConsoleRun => ({
  ...base(draft, end),
  cases: draft.testdox.cases,
  finished: false,
})

function finished(draft: Draft, summary: Line): ConsoleRun {
  const count = countsAfterLabels(summary.text.replace(/^OK \((\d+)/, 'Tests: $1'))
  const [failed, skipped] = [count('Errors', 'Failures'), count('Skipped', 'Incomplete')]
  const totals = { passed: count('Tests') - failed - skipped, failed, skipped }
  // The lists give a test's real name, where TestDox gives a sentence.
  const listed = draft.lists.cases
  const outcomes = new Set(listed.map(({ outcome }) => outcome))
  const described = draft.testdox.cases.filter(({ outcome }) => !outcomes.has(outcome))
  const cases = described.length ? fitToTotals(listed.concat(described), totals) : fillToTotals(listed, totals)
  const hidesReasons = count('Skipped') > 0 && !cases.some(found => found.outcome === 'skipped' && found.message)
  const flag = /PHPUnit \d\./.test(draft.start.text) ? '--verbose' : '--display-skipped'
  const stopped = failed > 0 && draft.progress === 'begun'
  return {
    ...base(draft, summary),
    cases,
    finished: true,
    findings: stopped ? [{ reason: 'incomplete', evidence: 'PHPUnit stopped before its progress reached 100%' }] : [],
    hints: hidesReasons ? [`PHPUnit hides why tests were skipped. \`${flag}\` shows the reasons.`] : [],
  }
}
