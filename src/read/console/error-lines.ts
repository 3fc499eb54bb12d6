import { firstLine, type CaseError } from '../reading.js'

const KEPT_AT_EACH_END = 16 * 1024

/** The lines of one error, in bounded memory. A long one loses its middle, since a cause may stand at either end. */
export class ErrorLines {
  private readonly head: string[] = []
  private headLength = 0
  private tail: string[] = []
  private olderTail: string[] = []
  private tailLength = 0

  add(line: string): void {
    if (this.headLength < KEPT_AT_EACH_END) {
      this.head.push(line)
      this.headLength += line.length + 1
      return
    }
    if (this.tailLength >= KEPT_AT_EACH_END) {
      this.olderTail = this.tail
      this.tail = []
      this.tailLength = 0
    }
    this.tail.push(line)
    this.tailLength += line.length + 1
  }

  /** Without the indent that all lines share, or blank lines at either end. */
  get text(): string {
    const kept = this.head.concat(this.olderTail, this.tail)
    const indent = kept.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity)
    return kept
      .map(line => line.slice(indent))
      .join('\n')
      .replace(/^\n+/, '')
      .trimEnd()
  }

  /** To spread into a failed case: the first line that holds text, and the whole. */
  get error(): CaseError {
    const trace = this.text
    return { message: firstLine(trace.trimStart()), trace }
  }
}
