import { ErrorLines } from '../../read/console/error-lines.js'
import { placeIn, type ReadCase, type FileAndLine } from '../../read/reading.js'

/** Before Rust 1.73 the message stood in quotes before the place. */
export const PANIC = /^thread '([^']*)'(?: \(\d+\))? (?:panicked at (.*)|(has overflowed its stack))/
const PLACE = /(?:^|', |expected at )([^\s']+):(\d+):\d+:?$/
export const WRONG_PANIC = /^note: (test did not panic as expected|panic did not contain expected string)/m
const RETURNED = /^(?:Error: |error(?:\[E\d+\])?: |memory allocation of \d+ bytes failed)/
const AFTER_ERROR =
  /^(?:note: (?:run with|Some details)|failures:$|test result: |test \S+ .*\.\.\. |error: test failed|─{8})/
/** What joining a thread gives, whose own panic came before. */
const JOINED = /on an `Err` value: Any \{/

/** Picks, from what a Rust test printed, the panic or returned error that ended it. */
export class PanicLog {
  private last?: { heading?: string; place: FileAndLine; words: ErrorLines }
  private earlier?: PanicLog['last']
  private isOpen = false
  private isCertain = false
  private isUnbuilt = false

  add(text: string): void {
    const [heading, , rest = '', overflow] = PANIC.exec(text) ?? []
    if (heading) {
      this.open(rest, text)
      if (overflow ?? rest.startsWith("'")) this.last?.words.add(overflow ? text : rest.slice(1).replace(PLACE, ''))
    } else if (WRONG_PANIC.test(text)) {
      this.open(text).add(text.slice('note: '.length))
      this.isCertain = true
    } else if (AFTER_ERROR.test(text)) {
      this.isOpen = false
    } else if (text.startsWith("Couldn't compile the test.")) {
      this.isUnbuilt = true
    } else if (!this.last?.heading && RETURNED.test(text) && (!this.last || text.startsWith('Error: '))) {
      this.open('').add(text)
    } else if (this.isOpen) {
      this.last?.words.add(text)
    }
  }

  private open(place: string, heading?: string): ErrorLines {
    this.earlier = this.last
    this.last = { heading, place: placeIn(place, PLACE), words: new ErrorLines() }
    this.isOpen = true
    return this.last.words
  }

  /** `ending` is what the runner itself says of the test's end, for want of anything better. */
  caseFor(name: string, suite: string, ending = ''): ReadCase {
    const found = JOINED.test(this.last?.words.text ?? '') ? (this.earlier ?? this.last) : this.last
    if (!found) return { outcome: 'failed', name, suite, message: ending, causeUnknown: !ending }
    const { message, trace } = found.words.error
    const facts = { name, suite, message, trace: found.heading ? `${found.heading}\n${trace}` : trace, ...found.place }
    return this.isUnbuilt
      ? { ...facts, outcome: 'blind', reason: 'not-built' }
      : { ...facts, outcome: 'failed', certain: this.isCertain }
  }
}
