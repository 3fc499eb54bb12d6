import type { Totals } from '../../console/totals.js'
import { unnamed, type ReadCase } from '../../reading.js'

/** Both themes: `├─ name ✔` and `+-- name [OK]`. Where the encoding lacks the marks, names are lost and totals remain. */
const NODE = /^([ │|]*)(?:[├└]─|[+']--) (.+?) (✔|✘|■|↷|\[(?:OK|X|A|S)\])(?: \d+ ms)?(?: (.*))?$/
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

  add(text: string): void {
    const [, indent, name = '', mark = '', reason] = NODE.exec(text) ?? []
    if (indent === undefined) return
    const depth = indent.length
    while ((this.ancestors.at(-1)?.depth ?? -1) >= depth) this.ancestors.pop()
    const parent = this.ancestors.at(-1)
    if (parent && parent === this.leaves.at(-1)) this.leaves.pop()
    const node = { depth, name, parent: parent?.name ?? '', mark, reason }
    this.ancestors.push(node)
    // An engine is never a test.
    if (parent) this.leaves.push(node)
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
      ...skips.map(({ name, parent, reason }): ReadCase => ({
        outcome: 'skipped',
        name,
        suite: parent,
        message: reason,
      })),
      ...unnamed(skipped - skips.length, { outcome: 'skipped', name: '', suite, message }),
    ]
  }
}
