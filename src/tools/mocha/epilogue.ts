import { ErrorLines } from '../../read/console/error-lines.js'
import type { Totals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'

const STANDS_FOR_MORE = /^"(?:before|after) (?:all|each)" hook|^Uncaught error outside test suite/

/** What follows the `passing` line: the other counts, then each failure's titles and error. */
export class MochaEpilogue {
  readonly totals: Required<Totals>
  private readonly errors: { titles: string[]; lines: ErrorLines }[] = []
  private inTitles = false
  private afterTitle = false
  private sawFrame = false
  private blanks = 0

  constructor(passed: number) {
    this.totals = { passed, failed: 0, skipped: 0 }
  }

  /** Says whether the epilogue goes on. */
  take(text: string): boolean {
    this.blanks = text ? 0 : this.blanks + 1
    const error = this.errors.at(-1)
    const opening = `  ${this.errors.length + 1}) `
    if (this.errors.length < this.totals.failed && text.startsWith(opening)) {
      this.errors.push({ titles: [], lines: new ErrorLines() })
      this.sawFrame = false
      this.takeTitle(text.slice(opening.length))
    } else if (!error) {
      const [, count, label] = /^ {2}(\d+) (pending|failing)$/.exec(text) ?? []
      if (!label) return text === '' && this.totals.failed > 0
      this.totals[label === 'pending' ? 'skipped' : 'failed'] = Number(count)
    } else if (this.inTitles || (this.afterTitle && text.search(/\S/) === 5 + 2 * error.titles.length)) {
      // A suite's own title may end in a colon, and then only the indent shows that another follows.
      this.takeTitle(text.trim())
    } else {
      // A message's own later lines are not indented, so only the frames show where the last error ends.
      const hasEnded = this.sawFrame ? this.blanks > 1 || /^ ?\S/.test(text) : this.blanks > 2
      if (hasEnded && this.errors.length === this.totals.failed) return false
      this.sawFrame ||= /^ +at /.test(text)
      this.afterTitle = false
      error.lines.add(text)
    }
    return true
  }

  private takeTitle(title: string): void {
    this.afterTitle = true
    this.inTitles = !title.endsWith(':')
    this.errors.at(-1)?.titles.push(this.inTitles ? title : title.slice(0, -1))
  }

  get failures(): ReadCase[] {
    return this.errors.map(({ titles, lines }) => {
      const name = titles.at(-1) ?? ''
      const suite = titles.slice(0, -1).join(' ')
      return { name, suite, outcome: 'failed', ...lines.error, ...(STANDS_FOR_MORE.test(name) && { whole: true }) }
    })
  }
}
