import type { Finding } from '../../model/observation.js'
import type { Output } from '../../text/output.js'
import type { ReadCase } from '../../read/reading.js'
import { BUILD_FAILED, BuildErrors } from '../go/build-errors.js'
import { CrashLog, cutShort } from '../go/crash-log.js'
import { TestLog } from '../go/test-log.js'

const HEADING = /^=== (FAIL|SKIP): (\S+) (\S*)(?: \(re-run (\d+)\))? \((unknown|[\d.-]+s)\)$/

interface RecapEntry {
  isSkip: boolean
  suite: string
  /** Empty where the package failed outside any test. */
  name: string
  rerun: number
  hasEnded: boolean
  log: TestLog
  crash: CrashLog
  /** The package's full name, if it did not build. */
  unbuilt?: string
}

const hasCrashed = ({ hasEnded, crash }: RecapEntry): boolean => !hasEnded || crash.isTestsPanic

/** The skips, failures and compiler errors that gotestsum lists above its totals. */
export class Recap {
  private readonly entries: RecapEntry[] = []
  private current?: RecapEntry
  private errors?: BuildErrors

  constructor(private readonly output: Output) {}

  add(text: string): void {
    const [, kind, suite = '', name = '', rerun = 0, time] = HEADING.exec(text) ?? []
    if (kind) {
      const entry = { isSkip: kind === 'SKIP', suite, name, rerun: Number(rerun), hasEnded: time !== 'unknown' }
      this.entries.push((this.current = { ...entry, log: new TestLog(), crash: new CrashLog() }))
    } else if (/^=== (?:Failed|Errors)$/.test(text)) {
      this.current = undefined
      if (text === '=== Errors') this.errors = new BuildErrors()
    } else if (this.current) {
      this.current.unbuilt ??= BUILD_FAILED.exec(text)?.[1]
      this.current.log.add(text)
      this.current.crash.add(text)
    } else {
      this.errors?.add(text)
    }
  }

  get findings(): Finding[] {
    return [...new Set(this.entries.filter(hasCrashed).map(({ suite }) => suite))].map(cutShort)
  }

  /** Reruns go on until nothing fails, so a test that did not fail in the last of `runs` has passed. */
  cases(runs: number): ReadCase[] {
    const lastTries = new Map(this.entries.map(entry => [`${entry.suite} ${entry.name}`, entry]))
    const cases = (runs > 1 ? [...lastTries.values()] : this.entries).map((entry): ReadCase => {
      const { isSkip, suite, name, rerun, log, crash, unbuilt } = entry
      if (isSkip) return { outcome: 'skipped', name, suite, ...log.skipReason }
      if (!name && unbuilt) return (this.errors ?? new BuildErrors()).caseFor(unbuilt)
      if (!name) return { outcome: 'failed', name: suite, suite, whole: true, ...crash.error }
      if (rerun < runs - 1) return { outcome: 'passed', name, suite, flaky: true }
      return { outcome: 'failed', name, suite, ...(hasCrashed(entry) ? crash.error : log.error) }
    })
    // Before Go 1.24, a package that did not build is listed only among the errors, and named only on stderr.
    const hasUnbuilt = cases.some(({ outcome }) => outcome === 'blind')
    return hasUnbuilt || !this.errors ? cases : cases.concat(BuildErrors.in(this.output).cases)
  }
}
