import { lineRunner } from '../../read/console/line-runner.js'
import { OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { countsAfterLabels, outOf } from '../../read/console/totals.js'
import { COMPACT_RULES } from './compact.js'
import { DefectLists } from './defect-lists.js'
import { LOAD_ERROR, loadError } from './load-error.js'
import { Testdox } from './testdox.js'

const START = /^(?:ParaTest \S+ upon )?PHPUnit \d[\w.-]* (?:by Sebastian|#StandWith)/
const SUMMARY = /^(?:OK \(\d+ tests?, |Tests: \d+, Assertions: \d+).*/
const NO_TESTS = /^(?:No tests executed!|Test (?:directory|file) ".*" not found|Cannot open file ")/

type PhpunitRun = OpenRun<{ lists: DefectLists; testdox: Testdox; progress?: 'begun' | 'complete' }>

export const phpunit = lineRunner<PhpunitRun['own']>({
  format: 'PHPUnit',
  exitCodes: { failure: [2], empty: [1, 2] },
  signature: anyOf(START, LOAD_ERROR),
  opens: START,
  own: () => ({ lists: new DefectLists(), testdox: new Testdox() }),
  otherwise({ own, section, body }, text) {
    if (body) body.add(text)
    else own.testdox.add(text)
    // A run in which no test could be built prints no time before its lists.
    if (section === 'timed' || (!section && !own.progress)) own.lists.add(text)
  },
  countsWholes: true,
  rules: [
    ...COMPACT_RULES,
    // The tests are over, so what follows is PHPUnit's own.
    { on: /^Time: [^,]+, Memory: /, in: '', then: run => run.enter('timed') },
    { on: / \(100%\)/, in: '', then: ({ own }) => (own.progress = 'complete') },
    { on: /^[.EFSIRWDN]+(?: |$)/, in: '', then: ({ own }) => (own.progress ??= 'begun') },
    { on: SUMMARY, in: 'timed', then: finish },
    { on: NO_TESTS, when: ({ section, own }) => section === 'timed' || !own.progress, then: run => run.finish() },
  ],
  close({ own, opening, totals, cases: records }) {
    // The lists give a test's real name, where TestDox gives a sentence.
    const listed = own.lists.cases.concat(records)
    const outcomes = new Set(listed.map(({ outcome }) => outcome))
    const cases = listed.concat(own.testdox.cases.filter(({ outcome }) => !outcomes.has(outcome)))
    const hidesReasons = !!totals?.skipped && !cases.some(found => found.outcome === 'skipped' && found.message)
    const flag = /PHPUnit \d\./.test(opening) ? '--verbose' : '--display-skipped'
    return {
      cases,
      hints: hidesReasons ? [`PHPUnit hides why tests were skipped. \`${flag}\` shows the reasons.`] : [],
    }
  },
  afterwards(runs, output) {
    const notLoaded = loadError(output)
    return notLoaded ? runs.filter(run => run.finished).concat(notLoaded) : runs
  },
})

function finish(run: PhpunitRun, [summary]: RegExpExecArray): void {
  const count = countsAfterLabels(summary.replace(/^OK \((\d+)/, 'Tests: $1'))
  const failed = count('Errors', 'Failures')
  run.finish(outOf(count('Tests'), failed, count('Skipped', 'Incomplete')))
  if (failed > 0 && run.own.progress === 'begun') run.stop('PHPUnit stopped before its progress reached 100%')
}
