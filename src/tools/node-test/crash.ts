import { ErrorLines } from '../../read/console/error-lines.js'
import { errorFrom } from '../../read/reading.js'
import type { NodeError } from './results.js'

/** The file then fails with no more than `test failed`. */
export const LATE_ERROR = /^(?:ℹ )?Error: .* generated asynchronous activity after the test ended/

/** Picks, out of a test file's own output, the uncaught error with which Node ended it. */
export class CrashWatch {
  private lines?: ErrorLines
  private crash?: NodeError

  /** Node gives a syntax error's place above the error, and in no frame. */
  private place?: string

  take(text: string): void {
    if (/^(?:file:|\/|[A-Z]:\\).*:\d+$/.test(text)) this.place = text
    if (/^(?:<ref \*\d+> )?\[?\w*(?:Error|Exception)\b/.test(text)) this.lines = new ErrorLines()
    if (/^Node\.js v\d+\./.test(text)) this.crash = this.lines?.error
    else this.lines?.add(text)
    if (LATE_ERROR.test(text)) this.crash = errorFrom(text.replace('ℹ ', ''))
    if (this.place && text.startsWith('SyntaxError')) this.lines?.add(`    at ${this.place}`)
  }

  /** The crash since the last call, if there was one. */
  collect(): NodeError | undefined {
    const { crash } = this
    this.lines = this.crash = this.place = undefined
    return crash
  }
}
