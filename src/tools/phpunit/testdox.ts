import { ErrorLines } from '../../read/console/error-lines.js'
import type { ReadCase } from '../../read/reading.js'
import { phpError } from './php-error.js'

const RESULT = /^ ([✔⚠☢✘↩∅]) (.+?)(?: \[?[\d.]+ ms\]?)?$/
const DETAIL = /^ {3}[┐├│╵┊┴] ?(.*)/

interface Sentence {
  mark: string
  name: string
  suite: string
  detail?: ErrorLines
}

/** The results that `--testdox` prints as sentences, under the name of their class. */
export class Testdox {
  private readonly entries: Sentence[] = []
  private suite = ''
  private afterBlank = true
  private repeating = false

  add(text: string): void {
    this.repeating ||= /^Summary of (?:non-successful tests|tests with errors)/.test(text)
    if (this.repeating) return
    const [, mark, name = ''] = RESULT.exec(text) ?? []
    const detail = DETAIL.exec(text)?.[1]
    const last = this.entries.at(-1)
    if (mark) this.entries.push({ mark, name, suite: this.suite })
    else if (last && detail !== undefined) (last.detail ??= new ErrorLines()).add(detail)
    else if (this.afterBlank && text) this.suite = /\(([\w\\]+)\)$/.exec(text)?.[1] ?? text
    this.afterBlank = text === ''
  }

  get cases(): ReadCase[] {
    return this.entries.map(({ mark, name, suite, detail }): ReadCase => {
      if (!'✘↩∅'.includes(mark)) return { outcome: 'passed', name, suite }
      const error = phpError(detail?.text ?? '')
      if (mark !== '✘') return { outcome: 'skipped', name, suite, message: error.message }
      return { outcome: 'failed', name, suite, ...error, certain: error.message.includes('Failed asserting') }
    })
  }
}
