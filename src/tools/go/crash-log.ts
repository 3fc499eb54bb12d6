import { incomplete, type Finding } from '../../model/observation.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import { LastWords } from '../../read/console/last-words.js'
import type { CaseError } from '../../read/reading.js'

const CRASH = /^(?:panic: |fatal error: |signal: |\*\*\* Test killed)/
const GO_TOOLS_OWN = /^(?:FAIL\b|exit status \d+$|coverage: |=== [A-Z]+ | *--- [A-Z]+: )/

/** A crash takes the package's remaining tests with it. */
export const cutShort = (suite: string): Finding => incomplete(`The tests of ${suite} ended before all had run`, suite)

/** Why a test binary ended without its verdict: a panic, or else the line before an exit, as `log.Fatal` prints. */
export class CrashLog {
  private crash?: ErrorLines
  private readonly lastWords = new LastWords()

  add(text: string): void {
    if (GO_TOOLS_OWN.test(text)) return
    if (CRASH.test(text)) this.crash ??= new ErrorLines()
    ;(this.crash ?? this.lastWords).add(text)
  }

  get error(): CaseError {
    return (this.crash ?? this.lastWords).error
  }

  /** The testing package marks a test as failed, and then raises its panic again. */
  get isTestsPanic(): boolean {
    return this.crash !== undefined && /\[recovered|\ntesting\.tRunner\.func1/.test(this.crash.text)
  }
}
