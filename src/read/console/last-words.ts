import type { CaseError } from '../reading.js'
import { ErrorLines } from './error-lines.js'

/** What a program said as it died: its last unindented line and those indented below it. The rest is its log. */
export class LastWords {
  private words = new ErrorLines()

  add(line: string): void {
    if (/^[^\s}]/.test(line)) this.words = new ErrorLines()
    this.words.add(line)
  }

  get error(): CaseError {
    return this.words.error
  }
}
