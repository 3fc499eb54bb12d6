import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { anyOf, type ConsoleRun } from '../../read/console/reader.js'
import { countsBeforeLabels, fillToTotals, sumOfTotals, type Totals } from '../../read/console/totals.js'
import { errorFrom, notBuilt, failedWhole } from '../../read/reading.js'
import { withBeforeAllErrors } from '../jasmine/before-all.js'

interface Browser extends Required<Totals> {
  line: string
  planned: number
  isDone: boolean
}
type KarmaRun = OpenRun<{ browsers: Map<string, Browser>; failures: Set<string>; indent: string }>

const START = /^(?:\d\d \d\d \d{4} [\d:.]{12}:)?INFO \[karma(?:-server)?\]: Karma v[\d.]+ server started /
const BROWSER = /^([A-Z][\w .]{1,60} \([^()\n]{1,60}\))/.source
const STATUS = new RegExp(
  `${BROWSER}: Executed (\\d+) of (\\d+)(?: \\((\\d+) FAILED\\))?(?: \\(skipped (\\d+)\\))?(.*)`,
)
const BROWSER_ALONE = new RegExp(`${BROWSER}$`)
const TOTAL = /^TOTAL: (?:(\d+) FAILED, )?(\d+) SUCCESS$/
/** The rest is karma-mocha-reporter's. */
const TIMED = /^Finished in [\d.]+ (?:secs?|mins?)\b.* \/ .* @ /
const COUNT = /^[✔√ℹi✖×⚠‼] \d+ tests? (?:completed|skipped|failed|slow)$/

export const karma = lineRunner<KarmaRun['own']>({
  format: 'Karma',
  signature: anyOf(START, /^[A-Z]\w*(?: [A-Z]\w*){0,2} [\d.]+ \(.*\): Executed /, TOTAL, TIMED),
  opens: START,
  own: () => ({ browsers: new Map(), failures: new Set(), indent: '' }),
  rules: [
    { on: STATUS, starts: true, then: readStatus },
    {
      on: new RegExp(`${BROWSER} (.+) FAILED$`),
      starts: true,
      weak: true,
      then: (run, [, browser = '', name = '']) => addFailure(run, name, browser, '\t'),
    },
    { on: new RegExp(`${BROWSER} ERROR$`), starts: true, weak: true, then: addError },
    // karma-spec-reporter
    {
      on: /^ +✗ (.+)/,
      in: '',
      when: ({ own }) => !own.browsers.size,
      weak: true,
      then: (run, [, name = '']) => addFailure(run, name, '', '\t'),
    },
    { on: TOTAL, then: readTotal },
    // Each further reporter repeats these.
    { on: TOTAL, in: END },
    { on: STATUS, in: END, when: ({ own }, _, text) => [...own.browsers.values()].some(({ line }) => line === text) },
    { on: TIMED, starts: true, then: run => run.enter('summary') },
    { on: COUNT, in: 'summary', then: readCount },
    { on: /^FAILED TESTS:$/, in: 'summary', then: run => run.enter('failed tests') },
    {
      on: /^( +)[✖×] (.+)/,
      in: 'failed tests',
      then: (run, [, indent = '', name = '']) => addFailure(run, name, '', indent),
    },
  ],
  otherwise(run, text) {
    if (!text) return
    if (run.totals && /^(?!SUMMARY:)\S/.test(text)) run.enter(END)
    else if (!text.startsWith(run.own.indent)) run.body = undefined
    else if (!BROWSER_ALONE.test(text.trim())) run.body?.add(text)
  },
  close,
})

function readStatus({ own }: KarmaRun, match: RegExpExecArray): void {
  const [line, browser = '', ran, planned, failed = 0, skipped = 0, rest = ''] = match
  const counts = { passed: Number(ran) - Number(failed), failed: Number(failed), skipped: Number(skipped) }
  // The total time stays at zero until the browser is done.
  own.browsers.set(browser, { ...counts, line, planned: Number(planned), isDone: !rest.includes('(0 secs /') })
}

/** With two reporters, as Angular has, a failure is printed twice. */
function addFailure(run: KarmaRun, name: string, browser: string, indent: string): void {
  const { own } = run
  run.enter(run.section)
  if (browser && own.failures.has(browser + name)) return
  own.failures.add(browser + name)
  own.indent = indent
  run.entry(({ error }) => ({ outcome: 'failed', name, suite: '', ...error }))
}

/** karma-jasmine puts every error outside a spec down to `afterAll`, even that of a file that did not load. */
function addError(run: KarmaRun, [, name = '']: string[]): void {
  run.own.indent = '  '
  const isLoading = !run.own.browsers.get(name)?.planned
  run.entry(({ text }) => {
    const error = { suite: '', ...errorFrom(text.replace(/^An error was thrown in afterAll\n/, '')) }
    return error.trace.startsWith('Disconnected') ? undefined : (isLoading ? notBuilt : failedWhole)(name, error)
  })
}

function readTotal(run: KarmaRun, [, failed = '0', passed]: string[]): void {
  const { skipped } = sumOfTotals([...run.own.browsers.values()])
  run.finish({ passed: Number(passed), failed: Number(failed), skipped })
}

function readCount(run: KarmaRun, [line]: RegExpExecArray): void {
  const count = countsBeforeLabels((run.counts += `,${line.replace('tests', 'test')}`))
  run.totals = { passed: count('test completed'), failed: count('test failed'), skipped: count('test skipped') }
}

/** The dots reporter prints no total for one browser, and no reporter prints one after an error. */
function close(run: KarmaRun): Partial<ConsoleRun> {
  const browsers = [...run.own.browsers.values()]
  const isDone = browsers.length > 0 && browsers.every(browser => browser.isDone)
  const cases = withBeforeAllErrors(run.cases)
  const short = browsers.find(({ passed, failed, skipped, planned }) => passed + failed + skipped < planned)
  const lost = browsers.find(({ line }) => line.includes(' DISCONNECTED'))
  const stop = short ?? lost
  if (stop) run.stop(stop.line)
  return run.totals ? { cases } : { cases: fillToTotals(cases, sumOfTotals(browsers)), finished: isDone }
}
