import { placeIn, type CaseError, type FileAndLine } from '../reading.js'
import { ErrorLines } from './error-lines.js'
import { LastWords } from './last-words.js'

/** GoogleTest, Catch2, doctest, Boost.Test and `assert`. */
export const CHECK =
  /^(?:(\S+):(\d+)|unknown file): (?:Failure$|FAILED:|(?:FATAL )?ERROR: )|^(\S+)\((\d+)\): (?:fatal )?error: |^\S+ (\S+):(\d+): .* Assertion /
const AFTER_CHECK = /^(?:\[ +(?:FAILED|RUN|OK) +\]|={20}|-{20})/
/** Catch2 and doctest quote the expression, and Boost.Test too. One that threw is judged by its error. */
const EXPRESSION = /^ +(?:CHECK|REQUIRE)\w*\(| is NOT correct!$|: (?:critical )?check .* has failed/m
const QUOTED_SOURCE = /^ +(?:CHECK|REQUIRE)\w*\(.*\n/m
const THREW = /unexpected exception|fatal error condition/
/** GoogleTest quotes an exception, and words in quotes would pass for a test's data. */
const EXCEPTION = /^C\+\+ exception with description "([^]*?)" thrown in .*/m
/** The line that says what went wrong, where the first gives only the place. */
const GIST = /^.*(?:Failure|FAILED:)\n(?:due to .*\n)? *(.*)/

export const withoutQuotes = (error: string): string => error.replace(EXCEPTION, 'C++ exception: $1')

/** ctest's words for a test that did not choose its own end, so that what it printed before is only its log. */
export const NOT_ITS_OWN_END =
  /^(?:Timeout|(?:Exception: )?(?:SegFault|Numerical|Illegal)|Bus error)|killed|terminated|regular expression/i

type ProgramError = CaseError & FileAndLine & { certain?: boolean }

/** What a failed test program printed. Its first failed check is the error, or else its last words. */
export class ProgramLog {
  private readonly lastWords = new LastWords()
  private check?: { words: ErrorLines; file?: string; line?: number }
  private isInCheck = false

  add(text: string): void {
    const isFirstCheck = !this.check && CHECK.test(text)
    if (isFirstCheck) this.check = { words: new ErrorLines(), ...placeIn(text, CHECK) }
    this.isInCheck = isFirstCheck || (this.isInCheck && !AFTER_CHECK.test(text))
    if (this.isInCheck) this.check?.words.add(text)
    this.lastWords.add(text)
  }

  static of(text: string): ProgramLog {
    const log = new ProgramLog()
    for (const line of text.split('\n')) log.add(line)
    return log
  }

  get hasFailedCheck(): boolean {
    return this.check !== undefined
  }

  get error(): ProgramError {
    if (!this.check) return this.lastWords.error
    const { words, ...place } = this.check
    const { message } = words.error
    const text = withoutQuotes(words.text)
    // The quoted source is no part of what was thrown.
    const trace = THREW.test(text) && text.split('FAILED:').length === 2 ? text.replace(QUOTED_SOURCE, '') : text
    return {
      message: GIST.exec(trace)?.[1] ?? message,
      trace,
      ...place,
      ...(EXPRESSION.test(trace) && !THREW.test(trace) && { certain: true }),
    }
  }
}
