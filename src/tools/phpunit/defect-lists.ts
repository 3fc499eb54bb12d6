import { ErrorLines } from '../../read/console/error-lines.js'
import { failedWhole, type ReadCase } from '../../read/reading.js'
import { phpError } from './php-error.js'

const HEADING = /^There (?:was|were) \d+ (.+?)s?:$/
const END = /^(?:--$|\d+ tests? triggered |(?:FAILURES|ERRORS|WARNINGS)!$|OK, but )/
const FAILING = new Set(['error', 'failure', 'PHPUnit error'])
const SKIPPING = new Set(['skipped test', 'skipped test suite', 'incomplete test'])

interface Defect {
  kind: string
  title: string
  body: ErrorLines
}

/** The numbered lists that follow a run: "There were 2 failures:" and its kin. */
export class DefectLists {
  private readonly entries: Defect[] = []
  private kind?: string
  private open?: Defect
  private next = 1

  add(text: string): void {
    const kind = HEADING.exec(text)?.[1]
    if (kind || END.test(text)) {
      this.kind = kind && (FAILING.has(kind) || SKIPPING.has(kind)) ? kind : undefined
      this.open = undefined
      this.next = 1
    } else if (this.kind && text.startsWith(`${this.next}) `)) {
      this.open = { kind: this.kind, title: text.slice(`${this.next++}) `.length), body: new ErrorLines() }
      this.entries.push(this.open)
    } else {
      this.open?.body.add(text)
    }
  }

  get cases(): ReadCase[] {
    return this.entries.map(caseOf)
  }
}

export function caseOf({ kind, title, body }: Defect): ReadCase {
  const [suite = '', ...method] = title.split('::')
  // The report names a data set, and the console adds its values.
  const name = method.join('::').replace(/( with data set (?:#\d+|"[^"]*")) \(.*/, '$1') || suite
  const { message, ...error } = phpError(body.text)
  if (SKIPPING.has(kind)) return { outcome: 'skipped', name, suite, message }
  const failure = { suite, message, ...error, certain: kind === 'failure' && message.includes('Failed asserting') }
  // From version 10, a class whose setup fails is listed in place of its tests.
  return method.length === 0 ? failedWhole(name, failure) : { outcome: 'failed', name, ...failure }
}
