import { ErrorLines } from '../../console/error-lines.js'
import { LastWords } from '../../console/last-words.js'

/** GoogleTest, Catch2, doctest, Boost.Test and `assert`. */
const CHECK =
  /^(?:(\S+):(\d+)|unknown file): (?:Failure$|FAILED:|(?:FATAL )?ERROR: )|^(\S+)\((\d+)\): (?:fatal )?error: |^\S+ (\S+):(\d+): .* Assertion /
const AFTER_CHECK = /^(?:\[ +(?:FAILED|RUN|OK) +\]|={20})/

/** What a failed test program printed. Its first failed check is the error, or else its last words. */
export class ProgramLog {
  private readonly lastWords = new LastWords()
  private check?: { words: ErrorLines; file?: string; line?: number }
  private isInCheck = false

  add(text: string): void {
    const match = this.check ? undefined : CHECK.exec(text)
    if (match) {
      const [file, line] = match.slice(1).filter(Boolean)
      this.check = { words: new ErrorLines(), ...(file && { file, line: Number(line) }) }
    }
    this.isInCheck = Boolean(match) || (this.isInCheck && !AFTER_CHECK.test(text))
    if (this.isInCheck) this.check?.words.add(text)
    this.lastWords.add(text)
  }

  get error(): { message: string; trace: string; file?: string; line?: number } {
    if (!this.check) return this.lastWords.error
    const { words, ...place } = this.check
    const { message, trace } = words.error
    return {
      message: /(?:Failure|FAILED:)$/.test(message) ? (trace.split('\n', 2)[1]?.trim() ?? message) : message,
      trace,
      ...place,
    }
  }
}
