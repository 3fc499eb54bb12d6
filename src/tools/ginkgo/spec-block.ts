import { ErrorLines } from '../../read/console/error-lines.js'
import type { ReadCase } from '../../read/reading.js'

/** Version 2 brackets the state. Version 1 has words of its own, and puts the error under the spec's place. */
export const SPEC_HEADING =
  /^(?:[•+SP↺R]|\[\w+\].*?) \[(FAILED|PANICKED|TIMEDOUT|ABORTED|INTERRUPTED|SKIPPED|SKIPPING|PENDING|FLAKEY)\b|^(?:[•+][!.]* )?(Failure|Panic|Timeout)(?: in Spec \w+ \(\w+\))? \[\d[\d.]* seconds\]$/
const PLACE = /^ *((?:[A-Z]:)?[^\s:][^:]*\.go):(\d+)(?: \+0x\w+)?$/
const ERROR_START = /^ {2}\[(?:FAILED|PANICKED|TIMEDOUT|ABORTED|INTERRUPTED|SKIPPED)\] (?!in \[)(.*)/
const ERROR_END = /^ {2}In \[.*\] at: (.+\.go):(\d+)/
const SUITE_NODE = /^\[(?:Synchronized|Report)?(?:Before|After)Suite\]|^\[DeferCleanup \(Suite\)\]/
const NODE = / ?\[(?:It|Measurement|(?:Just)?(?:Before|After)(?:Each|All))\]/g

/** What Ginkgo prints of one spec that did not simply pass. */
export class SpecBlock {
  private readonly titles: string[] = []
  private error = new ErrorLines()
  private place?: { file: string; line: number }
  private section: 'title' | 'error' | 'log' = 'title'
  private isErrorMarked = false

  constructor(private readonly state: string) {}

  add(text: string): void {
    const [, file, line] = ERROR_END.exec(text) ?? PLACE.exec(text) ?? []
    const start = this.isErrorMarked ? undefined : ERROR_START.exec(text)?.[1]
    if (start !== undefined) {
      this.error = new ErrorLines()
      this.error.add(`  ${start}`)
      this.isErrorMarked = true
      this.section = 'error'
    } else if (this.section === 'log') {
      return
    } else if (file) {
      this.place = { file, line: Number(line) }
      // A panic's value follows its place.
      if (this.section === 'error' && this.state !== 'PANICKED') this.section = 'log'
    } else if (this.section === 'title') {
      if (text) this.titles.push(text.trim())
      else this.section = 'error'
    } else if (/^ +Full Stack Trace$| >>$|^ +::group::/.test(text)) {
      this.section = 'log'
    } else {
      this.error.add(text)
    }
  }

  caseIn(suite: string): ReadCase {
    const title = this.titles.join(' ')
    const facts = { name: title.replace(NODE, '').trim(), suite, ...this.place }
    if (this.state === 'FLAKEY') return { outcome: 'passed', ...facts, flaky: true }
    if (/^(?:SKIP|PENDING)/.test(this.state)) return { outcome: 'skipped', ...facts, message: this.error.text }
    return { outcome: 'failed', ...facts, ...this.error.error, ...(SUITE_NODE.test(title) && { whole: true }) }
  }
}
