import type { Totals } from '../../read/console/totals.js'
import { unnamed, type ReadCase } from '../../read/reading.js'

/** Both themes: `├─ name ✔` and `+-- name [OK]`. Where the encoding lacks the marks, names are lost and totals remain. */
const NODE = /^([ │|]*)(?:[├└]─|[+']--) (.+?) (✔|✘|■|↷|\[(?:OK|X|A|S)\])(?: \d+ ms)?(?: (.*))?$/
/** `--details=verbose` gives each node several lines, of which only a skip's reason is needed. */
const VERBOSE_NODE = /^[ │|]*(?:├─|\+--) (.+)/
const VERBOSE_REASON = /^[ │|]+(?:reason|caught: \S+(?:Aborted|AssumptionViolated)Exception): (.*)/
const PASSED = new Set(['✔', '[OK]'])
const FAILED = new Set(['✘', '[X]'])

interface TreeNode {
  depth: number
  name: string
  parent: string
  mark: string
  reason?: string
}

/** The launcher's tree of results. Failures are told better by the list that follows it. */
export class ResultTree {
  private readonly leaves: TreeNode[] = []
  private readonly ancestors: TreeNode[] = []
  private verboseName = ''

  add(text: string): void {
    const [, indent, name = '', mark = '', reason] = NODE.exec(text) ?? []
    if (indent === undefined) {
      this.addVerbose(text)
      return
    }
    const depth = indent.length
    while ((this.ancestors.at(-1)?.depth ?? -1) >= depth) this.ancestors.pop()
    const parent = this.ancestors.at(-1)
    if (parent && parent === this.leaves.at(-1)) this.leaves.pop()
    const node = { depth, name, parent: parent?.name ?? '', mark, reason }
    this.ancestors.push(node)
    // An engine is never a test.
    if (parent) this.leaves.push(node)
  }

  private addVerbose(text: string): void {
    this.verboseName = VERBOSE_NODE.exec(text)?.[1] ?? this.verboseName
    const reason = VERBOSE_REASON.exec(text)?.[1]
    if (reason) this.leaves.push({ depth: 0, name: this.verboseName, parent: '', mark: '↷', reason })
  }

  /** The passed and skipped leaves, as far as the summary bears them out. */
  cases({ passed, skipped }: Required<Totals>): ReadCase[] {
    const passes = this.leaves.filter(({ mark }) => PASSED.has(mark)).slice(0, passed)
    const skips = this.leaves.filter(({ mark }) => !PASSED.has(mark) && !FAILED.has(mark)).slice(0, skipped)
    // A class that is left out is one leaf, whatever it holds.
    const classes = skips.filter(({ name }) => !name.endsWith(')'))
    const [{ name: suite, reason: message } = { name: '', reason: undefined }] = classes.length === 1 ? classes : []
    return [
      ...passes.map(({ name, parent }): ReadCase => ({ outcome: 'passed', name, suite: parent })),
      ...skips.map(({ name, parent: suite, reason: message }): ReadCase => ({
        outcome: 'skipped',
        name,
        suite,
        message,
      })),
      ...unnamed(skipped - skips.length, { outcome: 'skipped', name: '', suite, message }),
    ]
  }
}
