import { isDeepStrictEqual } from 'node:util'
import { ErrorLines } from '../../read/console/error-lines.js'
import type { ConsoleRun, Span } from '../../read/console/reader.js'
import {
  countsAfterLabels,
  fillToTotals,
  fitToTotals,
  sumOfTotals,
  outOf,
  type Totals,
} from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'

export const BANNER = ' T E S T S'
export const COUNTS = /^Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+/
const FAILURE = /^(.+?) (?:--)? Time elapsed: [^<]{1,30}<<< (?:FAILURE|ERROR)!$/
const FRAME = /^\s+(?:at |\.\.\. \d+ more)/

interface FailedTest {
  name: string
  suite: string
  error: ErrorLines
}

interface TestClass {
  name: string
  totals: Required<Totals>
  failures: FailedTest[]
}

/** One execution of Surefire or Failsafe, which print alike. Before version 2.20 their lines have no level. */
export class SurefireRun {
  private readonly classes: TestClass[] = []
  private readonly flakes: string[] = []
  /** Classes that began, and ran neither a test nor a nested class: all that shows of an assumption in `@BeforeAll`. */
  private readonly idle: string[] = []
  private running = ''
  /** Each class prints its counts and then its failures, before the results repeat them in short. */
  private section?: string
  private open?: ErrorLines
  private afterFrame = false
  private readonly results: Required<Totals>[] = []
  /** Under `-T`, modules print into each other, and are read as one until each has closed. */
  private banners = 0
  private resultHeadings = 0

  constructor(private readonly span: Span) {}

  get finished(): boolean {
    return this.results.length >= Math.max(this.banners, 1)
  }

  /** Forks print into each other, so another class's counts may come between a class's own and its failures. */
  private get failingClass(): TestClass | undefined {
    return this.classes.findLast(({ totals, failures }) => failures.length < totals.failed) ?? this.classes.at(-1)
  }

  /** Takes a line without its level. */
  add(text: string, level: string | undefined, number: number): void {
    this.span.last = number
    if (text === BANNER) this.banners++
    const failure = text.endsWith('!') && !COUNTS.test(text) ? FAILURE.exec(text)?.[1] : undefined
    const heading = /^(Results|Failures|Errors|Flakes) ?: ?$/.exec(text)?.[1]
    const current = failure ? this.failingClass : undefined
    if (level || (this.afterFrame && !text)) this.open = undefined
    this.afterFrame = FRAME.test(text)

    if (failure && current) {
      this.open = new ErrorLines()
      current.failures.push({ ...splitTestName(failure, current.name), error: this.open })
    } else if (COUNTS.test(text) && text.includes('Time elapsed')) {
      this.open = this.section = undefined
      const name = / --? in (.+)/.exec(text)?.[1] ?? this.running
      this.classes.push({ name, totals: totalsOf(text), failures: [] })
      if (name === this.running && text.startsWith('Tests run: 0,')) this.idle.push(name)
    } else if (COUNTS.test(text) && (this.section || this.resultHeadings > this.results.length)) {
      this.results.push(totalsOf(text))
      this.section = undefined
    } else if (heading && (level || text === 'Results :')) {
      this.open = undefined
      this.section = heading
      if (heading === 'Results') this.resultHeadings++
    } else if (this.section === 'Flakes' && /^\S/.test(text)) {
      this.flakes.push(text)
    } else if (this.open) {
      this.open.add(text)
    } else if (text.startsWith('Running ')) {
      this.running = text.slice('Running '.length)
    }
  }

  get run(): ConsoleRun {
    const skips = this.idle.map((name): ReadCase => ({ outcome: 'skipped', name, suite: name, whole: true }))
    return {
      format: 'Maven',
      cases: this.cases().concat(skips),
      findings: [],
      finished: this.finished,
      spans: [this.span],
    }
  }

  private cases(): ReadCase[] {
    const { classes } = this
    const totals = sumOfTotals(this.results)
    if (!this.finished || isDeepStrictEqual(totals, sumOfTotals(classes.map(({ totals }) => totals)))) {
      return classes.flatMap(({ name, totals, failures }) => fillToTotals(failures.map(caseOf), totals, name))
    }
    // The classes count every attempt of a rerun test, and `-q` prints only those that failed.
    const flaky = this.flakes.map(flake => splitTestName(flake, ''))
    const flakyKeys = new Set(flaky.map(keyOf))
    const attempts = new Map(classes.flatMap(({ failures }) => failures).map(failure => [keyOf(failure), failure]))
    const failed = [...attempts].flatMap(([key, failure]) => (flakyKeys.has(key) ? [] : caseOf(failure)))
    return fitToTotals(failed.concat(flaky.map(facts => ({ outcome: 'passed', ...facts, flaky: true }))), totals)
  }
}

function totalsOf(text: string): Required<Totals> {
  const count = countsAfterLabels(text)
  return outOf(count('Tests run'), count('Failures', 'Errors'), count('Skipped'))
}

/** Version 2 writes `method(package.Class)` or the method alone, and version 3 `package.Class.method`. */
function splitTestName(title: string, className: string): { name: string; suite: string } {
  if (title === className) return { name: title, suite: className }
  const [, method = title, inBrackets] = /^(.+)\(((?:[\w$]+\.)+[\w$]+)\)$/.exec(title) ?? []
  const [, suite, name] = /^([\w$.]+)\.([^.([].*)/.exec(method) ?? []
  return { name: name ?? method, suite: suite ?? inBrackets ?? className }
}

const keyOf = ({ suite, name }: Omit<FailedTest, 'error'>): string => `${suite}.${name.replace('()', '')}`

function caseOf({ name, suite, error }: FailedTest): ReadCase {
  // A class whose setup fails is listed in place of its tests.
  return { outcome: 'failed', name, suite, ...error.error, ...(name === suite && { whole: true }) }
}
