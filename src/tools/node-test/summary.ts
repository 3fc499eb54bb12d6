import type { CountOf } from '../../read/console/totals.js'

/** The closing lines of node:test, after `ℹ` from the spec reporter and after `#` in TAP. */
export class NodeSummary {
  private readonly counts = new Map<string, number>()
  otherCause?: string

  /** Says whether the line completes the summary. */
  take(words: string): boolean {
    this.takeCoverage(words)
    const [, label, count] = /^(tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) ([\d.]+)$/.exec(words) ?? []
    if (label) this.counts.set(label, Number(count))
    return label === 'duration_ms' && this.counts.has('cancelled')
  }

  takeCoverage(words: string): void {
    if (/^Error: .* coverage does not meet threshold/.test(words)) this.otherCause ??= words
  }

  readonly countOf: CountOf = (...labels) => labels.reduce((sum, label) => sum + (this.counts.get(label) ?? 0), 0)
}
