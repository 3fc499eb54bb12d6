import { incomplete, type Finding } from '../../model/observation.js'
import type { ReadCase } from '../reading.js'
import { ErrorLines } from './error-lines.js'
import type { ConsoleRun } from './reader.js'
import type { Totals } from './totals.js'

/** The section of a run whose summary has been read. Only rules that name it still apply. */
export const END = 'end'

/** What the rules of a `LineRunner` have gathered of one run so far. */
export class OpenRun<Own = undefined> {
  /** The run's opening line, where it has one. */
  opening = ''
  section = ''
  suite = ''
  /** Takes the lines that no rule takes. */
  body?: { add: (text: string) => void }
  /** Set by the summary. An outcome that it leaves out keeps its named cases as they are. */
  totals?: Totals
  /** The lines of a summary that is spread over several, joined by commas. */
  counts = ''
  /** How many tests the runner said that it would run. */
  planned = 0
  /** Anything else that the run says of itself. */
  readonly facts: Partial<ConsoleRun> = {}
  readonly findings: Finding[] = []
  readonly #entries: (() => ReadCase | ReadCase[] | undefined)[] = []

  constructor(
    /** Whatever else this runner's rules need to remember. */
    readonly own: Own,
  ) {}

  add(found: ReadCase | ReadCase[]): void {
    this.body = undefined
    this.#entries.push(() => found)
  }

  /** A case that is built once the lines under it have been read. */
  entry(toCase: (body: ErrorLines) => ReadCase | undefined): void {
    const body = this.collect()
    this.#entries.push(() => toCase(body))
  }

  /** Starts to keep the lines that follow, for a runner that prints an error before the test that it ended. */
  collect(firstLine?: string): ErrorLines {
    const body = (this.body = new ErrorLines())
    if (firstLine !== undefined) body.add(firstLine)
    return body
  }

  enter(section: string): void {
    this.section = section
    this.body = undefined
  }

  finish(totals: Totals = {}): void {
    this.totals = totals
    this.enter(END)
  }

  /** The run ended before all its tests had run. */
  stop(evidence: string): void {
    this.findings.push(incomplete(evidence))
  }

  get cases(): ReadCase[] {
    return this.#entries.flatMap(toCase => toCase() ?? [])
  }
}
