import type { ConsoleRun } from '../../read/console/reader.js'
import { joined, type CasesAndFindings } from '../../read/declared.js'
import type { ReadCase } from '../../read/reading.js'
import { GinkgoSuite, SUITE_START, SUITE_TITLE } from '../ginkgo/suite.js'
import { EXIT_CODES } from './build-errors.js'
import { CrashLog, cutShort } from './crash-log.js'
import { ancestorsOf, settleParents } from './subtests.js'
import { TestLog } from './test-log.js'

export type TestResult = 'pass' | 'fail' | 'skip'

interface GoTest {
  name: string
  state: TestResult | 'running' | 'paused'
  log?: TestLog
  seconds?: number
  /** It ran the Ginkgo suite, whose specs count in its place. */
  isHost?: boolean
}

/** Ginkgo's own code, which `go test` turns into 1. */
const FOCUS_EXIT_CODES = [1, 197]

export interface PackageReading extends CasesAndFindings {
  isCached?: boolean
}

export function joinPackages(packages: PackageReading[]): Partial<ConsoleRun> & Pick<ConsoleRun, 'cases'> {
  const tested = packages.filter(({ cases }) => cases.length > 0)
  const cached = tested.filter(({ isCached }) => isCached).length
  const { cases, findings } = joined(packages)
  const isFocused = findings.some(({ reason }) => reason === 'focused')
  return {
    cases,
    findings,
    exitCodes: isFocused ? { ...EXIT_CODES, empty: FOCUS_EXIT_CODES } : EXIT_CODES,
    // Go replays cached results, so whatever writes a report writes it afresh: only its own cache is named.
    ...(cached > 0 &&
      (cached === tested.length
        ? { cachedFolders: ['go-build'] }
        : { detail: `${cached} of ${tested.length} packages cached` })),
  }
}

const isFailed = ({ outcome }: ReadCase): boolean => outcome === 'failed'

/** The tests of one package, fed from the text or from the JSON events. */
export class PackageRun {
  private readonly tests: GoTest[] = []
  private readonly latest = new Map<string, GoTest>()
  private crash = new CrashLog()
  private openTests = 0
  private hasHost = false
  private suiteTitle = ''
  /** `TestMain` may run the tests again, and its last verdict does not undo an earlier one. */
  private hasFailed = false
  /** `-run` matched no subtest, so the parents that passed checked nothing. */
  private matchedNothing = false
  /** Why `TestMain` will run no test, if it says. */
  skipNote?: string
  /** The test binary's own last word, which a crash leaves out and `TestMain` can overrule. */
  verdict?: 'PASS' | 'FAIL'
  /** A test binary can run only one. */
  ginkgo?: GinkgoSuite

  isOpen(name: string): boolean {
    const state = this.latest.get(name)?.state
    return state === 'running' || state === 'paused'
  }

  mark(name: string, state: GoTest['state'], seconds?: number): void {
    let test = this.isOpen(name) ? this.latest.get(name) : undefined
    if (!test) {
      this.tests.push((test = { name, state }))
      this.latest.set(name, test)
      this.openTests++
      // Without `-v`, the test that ran a suite is named only after the suite has failed.
      if (this.ginkgo?.hasFailed && !this.hasHost) this.host(test)
    }
    test.state = state
    test.seconds = seconds
    if (!this.isOpen(name)) this.openTests--
    if (state === 'pass') test.log = undefined
    // With `-json` the event of a failed test follows its panic.
    if (state !== 'fail' || !this.crash.isTestsPanic) this.crash = new CrashLog()
    this.verdict = undefined
  }

  private host(test: GoTest): void {
    test.isHost = true
    this.hasHost = true
  }

  print(text: string, name = ''): void {
    this.suiteTitle = SUITE_TITLE.exec(text)?.[1] ?? this.suiteTitle
    const start = this.ginkgo ? undefined : SUITE_START.exec(text)
    if (start) {
      this.ginkgo = new GinkgoSuite(start, this.suiteTitle)
      const test = this.isOpen(name) && this.latest.get(name)
      if (test) this.host(test)
    }
    this.ginkgo?.add(text)
    if (text === 'PASS' || text === 'FAIL') {
      this.verdict = text
      this.hasFailed ||= text === 'FAIL' && this.openTests === 0 && this.tests.length > 0
      this.crash = new CrashLog()
      return
    }
    this.matchedNothing ||= text === 'testing: warning: no tests to run' && this.openTests === 0
    if (this.tests.length === 0 && /\bskip/i.test(text) && !text.includes('\t')) this.skipNote = text
    this.crash.add(text)
    const test = this.latest.get(name)
    if (test && test.state !== 'pass') (test.log ??= new TestLog()).add(text)
  }

  /** `result` is what the go tool said of the package, if it got that far. */
  read(suite: string, result?: TestResult): PackageReading {
    // A failure inside a binary that passed is one that a test only printed.
    const isClean = this.verdict === 'PASS' && result !== 'fail' && !this.hasFailed
    const culprits = result === 'fail' && !this.verdict ? this.culprits() : new Set<GoTest>()
    const crash = this.crash.error
    const ginkgo = isClean && this.ginkgo?.hasFailed ? undefined : this.ginkgo
    const specs = ginkgo?.cases ?? []
    const tests = settleParents(
      this.tests.flatMap((test): ReadCase[] => {
        const { name, state, log, seconds } = test
        const isTold = state === 'fail' || culprits.has(test) ? specs.some(isFailed) || ginkgo?.isFocused : true
        if (ginkgo && test.isHost && isTold) return []
        if (culprits.has(test)) return [{ outcome: 'failed', name, suite, ...crash }]
        if (state === 'pass' && this.matchedNothing && !name.startsWith('Benchmark')) return []
        // A benchmark gets no result of its own.
        if (state === 'pass' || (isClean && name.startsWith('Benchmark')))
          return [{ outcome: 'passed', name, suite, seconds }]
        if (state === 'skip') return [{ outcome: 'skipped', name, suite, ...log?.skipReason }]
        return state === 'fail' && !isClean
          ? [{ outcome: 'failed', name, suite, seconds, message: '', ...log?.error }]
          : []
      }),
    )
    const cases = tests.concat(specs)
    const isExplained = ginkgo?.isFocused || (this.verdict ? cases.some(isFailed) : culprits.size > 0)
    if (result === 'fail' && !isExplained) cases.push({ outcome: 'failed', name: suite, suite, whole: true, ...crash })

    const findings = ginkgo?.findings ?? []
    const isCutShort = result && !this.verdict && (culprits.size > 0 || this.openTests > 0)
    return { cases, findings: isCutShort && !findings.length ? [cutShort(suite)] : findings }
  }

  private culprits(): Set<GoTest> {
    if (!this.crash.isTestsPanic) return new Set(this.tests.filter(({ state }) => state === 'running'))
    const failed = this.tests.filter(({ state }) => state === 'fail')
    const parents = new Set(failed.flatMap(({ name }) => ancestorsOf(name)))
    return new Set(failed.filter(({ name }) => !parents.has(name)).slice(-1))
  }
}
