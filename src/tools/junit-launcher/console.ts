import { lineRunner } from '../../read/console/line-runner.js'
import { OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels, type Totals } from '../../read/console/totals.js'
import { errorFromParts } from '../../read/reading.js'
import { ResultTree } from './tree.js'

const FINISHED = /^Test run finished after \d+ ms/
const ENGINE = /^ {2}((?:JUnit [\w ]+|Cucumber|Spock|Kotest|ArchUnit|TestNG|jqwik)(?::.*|$))/

interface TestSource {
  className?: string
  isMethod?: boolean
}

type LauncherRun = OpenRun<{ tree: ResultTree; source: TestSource }>

/** The launcher prints its tree and summary together, once all tests have run. */
export const junitLauncher = lineRunner({
  format: 'JUnit console launcher',
  exitCodes: { empty: [2] },
  signature: FINISHED,
  opens: /^Thanks for using JUnit!/,
  weakOpening: true,
  own: (): LauncherRun['own'] => ({ tree: new ResultTree(), source: {} }),
  countsWholes: true,
  rules: [
    { on: /^[╷.]$/, in: '', starts: true, weak: true, then: run => (run.body = run.own.tree) },
    {
      on: /^[│|+'├└]/,
      in: '',
      when: ({ body }) => !body,
      weak: true,
      then: (run, { input }) => (run.body = run.own.tree).add(input),
    },
    { on: /^Failures \(\d+\):$/, starts: true, weak: true, then: run => run.enter('failures') },
    { on: ENGINE, in: 'failures', then: addFailure },
    {
      on: /^ {4}(\w+)Source \[(?:className = '([^']+)')?/,
      in: 'failures',
      then: ({ own }, [, kind, className]) => Object.assign(own.source, { className, isMethod: kind !== 'Class' }),
    },
    { on: FINISHED, starts: true, weak: true, then: run => run.enter('counts') },
    {
      on: /^\[ *(\d+ (?:tests|containers) [a-z]+) *\]$/,
      then(run, [, count = '']) {
        run.counts += `${count},`
        if (count.endsWith('tests failed')) finish(run)
      },
    },
  ],
  close: ({ cases, own, totals }) => ({
    cases: cases.concat(totals ? own.tree.cases(totals as Required<Totals>) : []),
  }),
})

/** `path` is the display names from the engine down, joined by colons. */
function addFailure(run: LauncherRun, [, path = '']: string[]): void {
  const [engine = '', outer = engine, ...inner] = path.trim().split(':')
  const source: TestSource = (run.own.source = {})
  run.entry(({ text }) => {
    // Frames come without their `at`, which whatever reads a Java trace looks for.
    const trace = text
      .replace(/^=> |^ (?=Caused by: |Suppressed: )/gm, '')
      .replace(/^ {3}(?=[^\s(]+\([^()]*\)$)/gm, '\tat ')
    const facts = { name: inner.join(':') || outer, suite: source.className ?? outer }
    return { outcome: 'failed', ...facts, ...errorFromParts('', trace), ...(!source.isMethod && { whole: true }) }
  })
}

function finish(run: LauncherRun): void {
  const count = countsBeforeLabels(run.counts)
  // The tests of a class that failed or gave up in `@BeforeAll` are found, and in no other count.
  const neverStarted = count('containers failed') ? 0 : count('tests found') - count('tests started', 'tests skipped')
  run.finish({
    passed: count('tests successful'),
    failed: count('tests failed', 'containers failed'),
    skipped: count('tests skipped', 'tests aborted') + neverStarted,
  })
}
