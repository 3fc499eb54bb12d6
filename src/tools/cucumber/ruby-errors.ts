import { ErrorLines } from '../../read/console/error-lines.js'

/** A step, a scenario, a row of examples, or a heading of the progress format. */
const NO_ERROR = /# \S+:\d+$|^ *\||^\(::\) /
const FRAME = /^ *\S+:\d+:in [`']/
const CLASS = / \(([A-Z][\w:]*)\)$/

/** Cucumber for Ruby prints each error where it happens, as its words, its class and a backtrace, and names the scenarios later. */
export class RubyErrors {
  readonly failures: ErrorLines[] = []
  readonly skips: ErrorLines[] = []
  private open = new ErrorLines()
  private className?: string
  private inFrames = false

  add(text: string): void {
    const isFrame = FRAME.test(text)
    if (isFrame && !this.inFrames && this.className)
      (/^Cucumber::.*(?:Pending|Skipped)$/.test(this.className) ? this.skips : this.failures).push(this.open)
    if (!isFrame && (this.inFrames || NO_ERROR.test(text))) this.open = new ErrorLines()
    if (!NO_ERROR.test(text)) this.open.add(text)
    this.className = CLASS.exec(text)?.[1]
    this.inFrames = isFrame
  }
}
