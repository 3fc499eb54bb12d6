import { groupBy } from '../../model/group-by.js'
import { countsBeforeLabels, fitToTotals, type Totals } from '../../read/console/totals.js'
import { failedFile, type ReadCase } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { FILE, type ErrorSection } from './errors.js'

const FILE_LINE = new RegExp(String.raw`^ [✓❯↓×] ${FILE} +\((\d+) tests?(.*?)\)`)
const VERBOSE_LINE = new RegExp(String.raw`^ ([✓↓□×]) ${FILE}(?::\d+(?::\d+)?)? > (.*)`)
/** From version 5 a group is listed too, with the number of its tests and no time. */
const NESTED_LINE = /^ {3,}([✓↓□]) (?!.* \(\d+\)$)(.*)/
const TITLE = /^(.*?)(?: {1,2}(\d+)ms)?( \(retry x\d+\))?(?: \(repeat x\d+\))?(?: \d+ MB heap used)?(?: \[([^[]*)\])?$/

/** The lines that Vitest prints as files end: counts for each file, or under the verbose reporter each test. */
export class VitestFiles {
  private readonly totals = new Map<string, Totals>()
  private readonly withTests = new Set<string>()
  private readonly verbose: ReadCase[] = []
  private readonly nested: ReadCase[] = []
  private file?: string

  /** Says whether the line was Vitest's. */
  take(text: string): boolean {
    let match
    if ((match = VERBOSE_LINE.exec(text))) {
      const [, mark, file = '', title = ''] = match
      this.withTests.add(file)
      if (mark !== '×') this.verbose.push(caseOf(mark, file, title))
    } else if ((match = FILE_LINE.exec(text))) {
      const [, file = '', all, rest = ''] = match
      const countOf = countsBeforeLabels(rest)
      const skipped = countOf('skipped', 'todo')
      this.totals.set(file, { passed: Number(all) - skipped - countOf('failed'), skipped })
      if (Number(all) > 0) this.withTests.add(file)
      this.file = file
    } else if (this.file && (match = NESTED_LINE.exec(text))) {
      this.nested.push(caseOf(match[1], this.file, match[2] ?? ''))
    }
    return Boolean(match)
  }

  get isVerbose(): boolean {
    return this.verbose.length > 0
  }

  get passesAndSkips(): ReadCase[] {
    if (this.isVerbose) return this.verbose
    const byFile = groupBy(this.nested, ({ suite }) => suite)
    return [...this.totals].flatMap(([file, totals]) => fitToTotals(byFile.get(file) ?? [], totals, file))
  }

  /** A file that failed and holds no test did not load. Any other entry of `Failed Suites` is a hook. */
  failuresIn(section?: ErrorSection): ReadCase[] {
    return (section?.errors ?? []).map(({ file, name, lines }): ReadCase => {
      const facts = { name: name ?? file, suite: file, file, ...lines.error }
      if (section?.kind === 'Tests') return { ...facts, outcome: 'failed' }
      return failedFile(file, facts, name !== undefined || this.withTests.has(file))
    })
  }
}

function caseOf(mark: string | undefined, file: string, title: string): ReadCase {
  const [, name = title, time, retried, note] = TITLE.exec(title) ?? []
  const facts = { name, suite: file, file, seconds: secondsIn(time, 1000) }
  return mark === '✓'
    ? { ...facts, outcome: 'passed', ...(retried && { flaky: true }) }
    : { ...facts, outcome: 'skipped', message: note }
}
