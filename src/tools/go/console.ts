import { groupBy } from '../../model/group-by.js'
import { anyOf, type ConsoleRun, type Span, type SyncReader } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { secondsIn } from '../../read/seconds.js'
import { lines, type Line, type Output } from '../../text/output.js'
import { SUITE_END, SUITE_START, SUITE_TITLE } from '../ginkgo/suite.js'
import { BUILD_FAILED, BuildErrors } from './build-errors.js'
import { joinPackages, PackageRun, type PackageReading, type TestResult } from './package-run.js'

const START = /^=== (RUN|PAUSE|CONT|NAME) +(\S*)$/
/** Not anchored: it follows whatever the test printed without a newline. */
const RESULT = /--- (PASS|FAIL|SKIP): (\S+)(?: \((\d[\d.]*)(?:s| seconds)\)|(?<=: Benchmark\S*))$/
const PACKAGE = /^(ok {2}|FAIL)\t(\S+)\t(\(cached\)|\d[\d.]*s)/
/** With `-cover`, a package with no tests prints only its coverage. */
const NO_TEST_FILES = /^(?:\? {3}\t\S+\t\[no test files\]|\t\S+\t\tcoverage: )/

/** What a `TestMain` says before it exits 0. Go shows it under `-v`, or with no list of packages. */
const SKIPS_PACKAGE = /\bskipping (?:[\w-]+ ){0,3}tests\b/i

/** `-list` prints the names, and runs nothing. */
const LISTED = /^(?:Test|Benchmark|Example|Fuzz)[A-Z\d_]\w*$|^Example$/

const GINKGO_END = /^Ginkgo ran \d+ suites? in /

const signature = anyOf(/^=== RUN {3}\S|^--- FAIL: \S+ \(\d/, PACKAGE, NO_TEST_FILES, BUILD_FAILED, SUITE_START)

interface Package {
  run: PackageRun
  span: Span
  isVerbose?: boolean
  reading?: PackageReading
  /** It passed, and Go showed nothing of what its tests printed. */
  hidesLogs?: boolean
  hidesTests?: boolean
}

/** Plain and `-v` output. A package's name comes last, on the line that closes it. */
class Transcript {
  readonly packages: Package[] = []
  hasLastWord = false
  private open?: Package
  private test = ''
  /** Takes what a package prints before its first line that is surely Go's. */
  private next = new PackageRun()
  private buildErrors?: BuildErrors
  private hasFailedPackage = false
  private before = ''

  constructor(private readonly output: Output) {}

  add(line: Line): void {
    const { text } = line
    if (!this.open && SUITE_END.test(text)) this.resume(run => run.ginkgo?.isFinished === false)
    let match
    if ((match = START.exec(text))) this.start(line, match)
    else if (text.includes('--- ') && (match = RESULT.exec(text))) this.end(line, match)
    else if ((match = PACKAGE.exec(text))) this.closeTested(line, match)
    else if ((match = BUILD_FAILED.exec(text))) {
      this.buildErrors ??= BuildErrors.in(this.output)
      this.close(line).reading = { cases: [this.buildErrors.caseFor(match[1] ?? '')], findings: [] }
    } else if (NO_TEST_FILES.test(text)) this.close(line).reading = { cases: [], findings: [] }
    else if (SUITE_START.test(text) || SUITE_TITLE.test(text)) this.startSuite(line)
    else if (this.open?.run.ginkgo && GINKGO_END.test(text)) this.open = undefined
    else this.print(line)
    this.before = text
  }

  /** The `ginkgo` command prints no line between one package's suite and the next. */
  private startSuite(line: Line): void {
    if (this.open?.run.ginkgo && !this.open.run.isOpen(this.test)) this.open = undefined
    if (SUITE_START.test(line.text)) this.reach(line)
    this.print(line)
  }

  private print({ text, number }: Line): void {
    const run = this.open?.run ?? this.next
    if (this.open && run.ginkgo?.isFinished === false) this.open.span.last = number
    run.print(text, this.test)
    if (text !== 'FAIL' || this.open || !this.hasFailedPackage) return
    // Go's last word tells a package that failed outside any test from a log of that one line.
    const span = this.packages.at(-1)?.span
    if (span?.last !== number - 1) return
    span.last = number
    this.hasLastWord = true
  }

  private reach(line: Line): Package {
    if (!this.open) {
      this.packages.push((this.open = { run: this.next, span: spanOf(line) }))
      this.next = new PackageRun()
    }
    this.open.span.last = line.number
    return this.open
  }

  private close(line: Line): Package {
    const closed = this.reach(line)
    this.open = undefined
    return closed
  }

  private start(line: Line, [, action, name = '']: string[]): void {
    this.test = name
    if (action === 'NAME') return
    const current = this.reach(line)
    current.isVerbose = true
    current.run.mark(name, action === 'PAUSE' ? 'paused' : 'running')
  }

  private end(line: Line, [, result = '', name = '', time]: string[]): void {
    if (!this.open?.run.isOpen(name)) {
      this.resume(run => run.isOpen(name))
      // With `-v` a real result has a start, and without it only failures are listed.
      const isReal = this.open?.isVerbose ? this.open.run.isOpen(name) : result === 'FAIL' && /^ *-/.test(line.text)
      if (!isReal) return
    }
    this.reach(line).run.mark((this.test = name), result.toLowerCase() as TestResult, secondsIn(time))
  }

  /** A test or suite that ends after its package did had only printed that closing line, from a `go test` of its own. */
  private resume(isUnended: (run: PackageRun) => boolean): void {
    const recent = this.packages.slice(-20)
    const index = recent.findIndex(({ run }) => isUnended(run))
    if (index < 0) return
    this.packages.length -= recent.length - index - 1
    this.open = recent[index]
    if (this.open) this.open.reading = this.open.hidesTests = undefined
  }

  private closeTested(line: Line, [, result, suite = '', time]: string[]): void {
    // Wherever Go shows a passing package's output, that ends in `PASS`. So what came before was another program's.
    const { run = this.next, span, isVerbose } = this.open ?? {}
    const wasCutOff = isVerbose && (run.isOpen(this.test) || span?.last === line.number - 1)
    const hidesLogs = result !== 'FAIL' && !wasCutOff && !run.ginkgo && !run.verdict
    if (hidesLogs) this.open = undefined
    const closed = this.close(line)
    closed.hidesLogs = hidesLogs
    this.hasFailedPackage ||= result === 'FAIL'
    // With no list of packages, this line stands in for Go's last word.
    if (/^(?:exit status \d+$|signal: )/.test(this.before))
      closed.span.first = Math.min(closed.span.first, line.number - 1)
    closed.reading = closed.run.read(suite, result === 'FAIL' ? 'fail' : 'pass')
    closed.reading.isCached = time === '(cached)'
    closed.hidesTests = !closed.isVerbose && !line.text.endsWith('[no tests to run]') && !LISTED.test(this.before)
    const { cases } = closed.reading
    if (!closed.hidesTests || cases.length > 0 || closed.run.ginkgo) return
    const skips = hidesLogs && SKIPS_PACKAGE.test(this.before)
    if (skips) cases.push({ outcome: 'skipped', name: suite, suite, message: this.before })
    // Unless the note is surely the package's, a script may have printed it before tests that did run.
    const isGos = this.packages.at(-2)?.isVerbose ?? /^\d{4}\/\d\d\/\d\d /.test(this.before)
    if (!skips || !isGos) cases.push({ outcome: 'passed', name: suite, suite })
  }
}

function read(output: Output): ConsoleRun[] {
  return (['stdout', 'stderr'] as const).flatMap(pipe => {
    const transcript = new Transcript(output)
    for (const line of lines(output, [pipe])) transcript.add(line)
    return commandsOf(transcript).flatMap(packages => {
      const byFormat = groupBy(packages, ({ run, reading }) => (run.ginkgo && !reading ? 'Ginkgo' : 'go test'))
      return Array.from(byFormat, ([format, own]) => runOf(format, own))
    })
  })
}

/**
 * One command prints nothing above a package that hides its logs, and ends with `FAIL` if a later one fails.
 * Lines that no package closes, and that stand apart, may be any program's.
 */
function commandsOf({ packages, hasLastWord }: Transcript): Package[][] {
  const commands: Package[][] = []
  for (const current of packages) {
    const open = commands.at(-1)
    const last = open?.at(-1)
    const isOther = current.hidesLogs ? !last?.hidesLogs : last?.hidesLogs && !hasLastWord
    const isLoose = !current.reading && !current.run.ginkgo
    const isApart = (isLoose || isOther) && last?.span.last !== current.span.first - 1
    if (open && !isApart) open.push(current)
    else commands.push([current])
  }
  return commands
}

function runOf(format: string, packages: Package[]): ConsoleRun {
  return {
    format,
    ...joinPackages(packages.map(({ reading, run }) => reading ?? run.read(''))),
    // A test binary that is run by itself prints its verdict and no package line.
    finished: packages.every(({ reading, run }) => reading ?? run.verdict ?? run.ginkgo?.isFinished),
    spans: packages.map(({ span }) => span),
    ...(packages.find(({ reading }) => reading?.cases.length !== 0)?.hidesLogs && { hasOpening: true }),
    // Under `--succinct` a whole suite is one line.
    ...(format === 'Ginkgo' && { mayBeLog: false }),
    ...(packages.some(({ hidesTests }) => hidesTests) && {
      hints: ['Plain `go test` hides skips, and a package that passes counts as one case. Add `-v` or `-json`.'],
    }),
  }
}

export const goTest: SyncReader = { signature, read }
