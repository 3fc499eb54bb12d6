import { ErrorLines } from '../../read/console/error-lines.js'
import type { FileAndLine } from '../../read/reading.js'

/** An entry follows whatever the test printed without a newline. */
const ENTRY = /^(?:\S.*?(?= {4}\w+_test\.go:))?( +)(\S+\.go):(\d+): ?(.*)/
/** `--- FAIL` and the like, which `-json` repeats as output. */
const FRAME = /^(?:=== [A-Z]+ | *--- [A-Z]+: )/
const COMPARISON = /\b(?:want(?:ed)?|expected)\b/i
/** testify starts its entry with an empty line. */
const TESTIFY_ERROR = /^ +\tError: +\t(.*)/

type LogEntry = FileAndLine & { message: string; trace?: string }

/** What one Go test said through `t`. What it wrote to a pipe has no `file.go:1:`, and is left out. */
export class TestLog {
  private readonly entries = new ErrorLines()
  private last: LogEntry = { message: '' }
  private comparison?: LogEntry
  /** Lines indented further than this go on with the last entry. */
  private indent = Infinity

  add(text: string): void {
    const [, indent = '', file, line, message = ''] = ENTRY.exec(text) ?? []
    if (text.search(/\S|$/) > this.indent && !FRAME.test(text)) {
      this.last.message ||= TESTIFY_ERROR.exec(text)?.[1] ?? (text.includes('Error Trace:') ? '' : text.trim())
    } else if (file) {
      this.last = { message, file, line: Number(line) }
      if (COMPARISON.test(message)) this.comparison ??= this.last
      this.indent = indent.length
    } else if (text === 'got:') {
      // An example's output and what it should have been, neither indented.
      this.last = { message: 'The example did not print the expected output' }
      this.indent = -1
    } else {
      this.indent = Infinity
      return
    }
    this.entries.add(text)
  }

  /** `t.Log` prints just as `t.Error` does, so the last entry leads, unless an earlier one compares values. */
  get error(): LogEntry {
    return { ...(this.comparison ?? this.last), trace: this.entries.text }
  }

  get skipReason(): LogEntry {
    return this.last
  }
}
