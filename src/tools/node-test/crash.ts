import { ErrorLines } from '../../read/console/error-lines.js'
import type { NodeError } from './results.js'

/** Picks, out of a test file's own output, the uncaught error with which Node ended it. */
export class CrashWatch {
  private lines?: ErrorLines
  private crash?: NodeError

  take(text: string): void {
    if (/^(?:<ref \*\d+> )?\[?\w*(?:Error|Exception)\b/.test(text)) this.lines = new ErrorLines()
    if (/^Node\.js v\d+\./.test(text)) this.crash = this.lines?.error
    else this.lines?.add(text)
  }

  /** The crash since the last call, if there was one. */
  collect(): NodeError | undefined {
    const { crash } = this
    this.lines = this.crash = undefined
    return crash
  }
}
