import { Outline } from '../../read/console/outline.js'
import type { Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import type { ReadCase } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import type { Line } from '../../text/output.js'

const RESULT = /^((?: {2})+)(?:([✔✓√])|(-)|\d+\)) (\S.*?)(?: \((\d+)ms\))?$/
const LAST_WORD = /\b(?:passed|passing|failed|failures?|(?<!\. )ok|done|succe\w+)\b|^\W*pass\W*$/i

/** A stretch of the spec or dot reporter's lines. Mocha has no banner: a run opens with two blank lines. */
export class MochaTree {
  readonly span: Span
  readonly cases: ReadCase[] = []
  passes = 0
  hasDots = false
  /** The first line after the last result that is no part of the tree. */
  private sequel?: string
  private tick?: string
  private readonly outline = new Outline()

  constructor(
    first: Line,
    readonly opensLikeMocha: boolean,
    /** The last two blank lines. What the first test logs stands between them and its tick. */
    readonly opening = first.number,
  ) {
    this.span = spanOf(first)
  }

  take({ text, number }: Line): void {
    const [, indent, passed, pending, name = '', time] = RESULT.exec(text) ?? []
    this.tick ??= passed
    // Jest's ticks may follow on the same pipe.
    if (indent && (passed ?? this.tick) === this.tick) {
      const facts = { name, suite: this.outline.above(indent.length).join(' '), seconds: secondsIn(time, 1000) }
      // A linter's warnings open as a suite does, so the lines above the first result may be no part of the run.
      if (this.cases.length === 0) this.span.first = number
      if (pending) this.cases.push({ ...facts, outcome: 'skipped' })
      if (passed) this.cases.push({ ...facts, outcome: 'passed' })
      if (passed) this.passes++
      this.span.last = number
      this.sequel = undefined
      return
    }
    this.hasDots ||= /^ {2}[.․,!]+$/.test(text)
    if (text) this.sequel ??= text
    if (/^(?: {2})+(?!at )\w/.test(text)) this.outline.open(text.search(/\S/), text.trim())
  }

  /** Ticks that break off. A home-made harness that prints the same ticks goes on to a last word of its own. */
  get isCutShort(): boolean {
    return this.opensLikeMocha && this.passes > 0 && !LAST_WORD.test(this.sequel ?? '')
  }
}

/** Takes off the end of `trees` those that hold a summary's passes: a log's blank lines can split one run's tree. */
export function treesOfRun(trees: MochaTree[], passing: number): MochaTree[] {
  let start = trees.length
  let left = passing
  while (start > 0) {
    const tree = trees[start - 1]
    if (!tree || (tree.passes > left && start < trees.length)) break
    left -= tree.passes
    start--
    if (left <= 0 || tree.hasDots) break
  }
  const taken = trees.splice(start)
  // Some reporters print only the summary, and the ticks above it are then an earlier runner's.
  if (left !== 0 && !taken.some(({ opensLikeMocha, hasDots }) => opensLikeMocha || hasDots)) return []
  return taken.slice(
    Math.max(
      0,
      taken.findIndex(({ cases, hasDots }) => cases.length > 0 || hasDots),
    ),
  )
}
