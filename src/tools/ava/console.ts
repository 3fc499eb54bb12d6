import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { endedBy } from '../../read/reading.js'
import { errorIn, HOOK, titled } from './failure.js'

interface Own {
  /** Each failure's title and message, as one text. Only the list at the end tells them apart. */
  failures: string[]
  listed: number
  /** The files whose crash is a case, and so accounts for their other tests. */
  crashed: Set<string>
  hasOwnLines: boolean
}
type AvaRun = OpenRun<Own>

const COUNT =
  /^ {2}\d+ (?:(?:tests?|hooks?) (?:passed|failed|skipped|todo|remained pending .*)|known failures?|unhandled rejections?|uncaught exceptions?)$/
const STOPPED =
  /^ {2}[✘✖] (Exiting due to .+|Timed out while running tests|Internal error.*|\d+ tests? remaining in \S+|(\S+) exited (?:with a non-zero|due to ).+)$/

/** AVA has no banner, and other runners print the same ticks. It opens with a blank line, and its tests log to stderr. */
export const ava = lineRunner<Own>({
  format: 'AVA',
  signature: /^ {2}(?:─$|- \[(?:skip|todo)\] |✘ )/,
  own: () => ({ failures: [], listed: 0, crashed: new Set(), hasOwnLines: false }),
  rules: [
    { on: /^ {2}(?:[✔✘✖] |- \[|Un(?:caught|handled) )/, in: 'summary', endsOpenRun: true },
    {
      on: /^ {2}(?:[✔✖] |✘ (?!Timed out|Exiting due to SIG)|- \[)/,
      when: ({ own }, before) => !before && !own.hasOwnLines,
      endsOpenRun: true,
    },
    {
      on: /^ {2}✔ \[expected fail\] (.+)/,
      in: '',
      starts: true,
      then: addPass,
    },
    {
      on: /^ {2}- \[(skip|todo)\] (.+)/,
      in: '',
      starts: true,
      weak: true,
      then: (run, [, kind, title]) => skip(run, title, kind === 'todo' ? kind : undefined),
    },
    {
      on: /^ {2}✔ (.+?)(?: \(\d[\d.hms ]*\))?$/,
      in: '',
      starts: true,
      weak: true,
      then: addPass,
    },
    { on: /^ {2}(?:Uncaught exception|Unhandled rejection) in (\S+)$/, in: '', starts: true, then: addCrash },
    { on: STOPPED, in: '', starts: true, then: addStop },
    {
      on: /^ {2}[✘✖] (No tests found in ([^\s,]+).*)/,
      in: '',
      starts: true,
      then(run, [, evidence = '', subject]) {
        run.own.hasOwnLines = true
        run.findings.push({ reason: 'empty', evidence, subject })
      },
    },
    { on: /^ {2}✘ \[(?:fail|unexpected pass)\]: (.+)/, in: '', starts: true, then: noteFailure },
    // Before version 5.
    { on: /^ {2}✖ (.+)/, in: '', starts: true, weak: true, then: (run, [, text = '']) => run.own.failures.push(text) },
    {
      on: /^ {2}─$/,
      starts: true,
      weak: true,
      then: run => run.enter(!run.section && run.own.failures.length ? 'failures' : 'summary'),
    },
    { on: /^ {2}(\S.*)/, in: 'failures', when: isNextTitle, weak: true, then: addFailure },
    { on: /^ {2}(`--fail-fast` is on\. .*)/, in: 'summary', then: (run, [, evidence = '']) => run.stop(evidence) },
    { on: COUNT, in: ['summary', END], then: addCount },
  ],
  close: ({ section, totals, cases, own }) => ({
    finished: !!totals || section === 'summary',
    cases: cases.concat(own.failures.slice(own.listed).map(title => endedBy(titled(title), undefined))),
  }),
})

function addPass(run: AvaRun, [, title = '']: string[]): void {
  run.add({ outcome: 'passed', ...titled(title) })
}

function skip(run: AvaRun, title = '', message?: string): void {
  run.own.hasOwnLines = true
  run.add({ outcome: 'skipped', ...titled(title), message })
}

function noteFailure(run: AvaRun, [, text = '']: string[]): void {
  run.own.hasOwnLines = true
  run.own.failures.push(text)
  run.enter('')
}

function addCrash(run: AvaRun, [, file = '']: string[]): void {
  run.own.hasOwnLines = true
  run.own.crashed.add(file)
  run.entry(({ text }) => ({ name: file, suite: '', file, whole: true, ...errorIn(text) }))
}

function addStop(run: AvaRun, [, evidence = '', file = '']: string[]): void {
  run.own.hasOwnLines = true
  run.enter('')
  if (!run.own.crashed.has(file)) run.stop(evidence)
}

function isNextTitle({ own }: AvaRun, before: string, text: string): boolean {
  return !before && `${own.failures[own.listed] ?? ''} `.startsWith(`${text.trim()} `)
}

function addFailure(run: AvaRun, [, title = '']: string[]): void {
  run.own.listed++
  const facts = titled(title)
  run.entry(({ text }) => ({ ...facts, ...errorIn(text), ...(HOOK.test(facts.name) && { whole: true }) }))
}

/** Once a test has failed, the passes are not counted. */
function addCount(run: AvaRun, [line]: RegExpExecArray): void {
  const count = countsBeforeLabels((run.counts += `,${line.replace(/s\b/, '')}`))
  const { failures } = run.own
  run.finish({
    ...(count('test passed') > 0 && { passed: count('test passed', 'known failure') }),
    ...(!failures.length && { failed: count('test failed', 'hook failed') }),
    skipped: count('test skipped', 'test todo'),
  })
}
