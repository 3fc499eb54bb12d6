import type { ReadCase } from '../read/reading.js'
import { CaseIndex } from './case-index.js'

/** The reports' cases beside those that the console shows of the same runs, and what is to change in the reports. */
export class Amendment {
  readonly index: CaseIndex
  /** A report's case, and what the console shows that it really was. */
  readonly replaced = new Map<ReadCase, ReadCase>()
  /** Entries of a report that are no case. */
  readonly dropped = new Set<ReadCase>()
  /** Cases that the reports leave out. */
  readonly added: ReadCase[] = []
  /** What shows a failure that the reports hide. */
  contradiction?: string

  constructor(
    readonly reported: ReadCase[],
    readonly seen: ReadCase[],
  ) {
    this.index = new CaseIndex(reported)
  }

  /** How many more cases the console counts than the reports now hold. */
  get shortfall(): number {
    return this.seen.length - this.reported.length - this.added.length
  }

  /** Gives a report's case the console's outcome and words, under the report's name. */
  retell(match: ReadCase, seen: ReadCase): void {
    this.replaced.set(match, {
      ...match,
      ...seen,
      name: match.name,
      suite: match.suite,
      file: match.file ?? seen.file,
      ...(seen.outcome === 'failed' && { causeUnknown: seen.causeUnknown }),
    })
  }

  amended(cases: ReadCase[]): ReadCase[] {
    if (this.dropped.size + this.replaced.size === 0) return cases
    return cases.filter(found => !this.dropped.has(found)).map(found => this.replaced.get(found) ?? found)
  }
}
