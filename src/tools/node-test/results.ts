import { incomplete, type Finding } from '../../model/observation.js'
import type { ConsoleRun } from '../../read/console/reader.js'
import { fillToTotals, type CountOf } from '../../read/console/totals.js'
import { failedWhole, notBuilt, type ReadCase, type FileAndLine } from '../../read/reading.js'
import { LATE_ERROR } from './crash.js'
import { NodeSummary } from './summary.js'

export type NodeError = FileAndLine & { message: string; trace?: string }

/** A test or a suite. Both reporters print one after its children. */
export interface NodeResult {
  name: string
  /** The names of the suites and tests around it. */
  path: string[]
  status: 'passed' | 'failed' | 'skipped'
  isSuite?: boolean
  seconds?: number
  skipReason?: string
  error?: NodeError
  /** The uncaught error that Node printed just before. */
  crash?: NodeError
}

const TEST_FILE = /^(?=\S+$)(?:\/|\w:\\|(?:.*[\\/._-])?(?:tests?|spec)[\\/._-]).*(?<=\.[cm]?[jt]sx?)$/
const CANCELLED = /test did not finish before its parent|Promise resolution is still pending/
const FILE_HINT = 'node:test reports a file in which no test ran as one passing test. The gate does not count it.'

const isFile = ({ name, path }: NodeResult): boolean => path.length === 0 && TEST_FILE.test(name)

/** `summary` is absent where it never came. */
export function nodeRun(results: NodeResult[], summary?: NodeSummary): Omit<ConsoleRun, 'spans'> {
  const countOf = summary?.countOf
  const cases = casesOf(results)
  // More results than the summary counts means that some are logs, whose nesting says nothing.
  const unended = results.length <= (countOf?.('tests', 'suites') ?? 0) ? unendedGroup(results) : undefined
  const ranScripts = results.some(result => result.status === 'passed' && isFile(result))
  return {
    format: 'node:test',
    cases: countOf ? heldToSummary(cases, results, countOf) : cases,
    // Its JUnit report lists a `describe` that holds no test as a pass.
    falsePasses: countOf?.('suites'),
    finished: countOf !== undefined,
    otherCause: summary?.otherCause,
    findings: unended === undefined ? [] : [endedInside(unended)],
    ranScripts,
    hints: ranScripts ? [FILE_HINT] : [],
  }
}

export const endedInside = (group: string): Finding =>
  incomplete(`A process of node:test ended in the middle of ${group}`)

/** After a `process.exit(0)` the summary is clean, but the group that was running never gets its own result. */
function unendedGroup(results: NodeResult[]): string | undefined {
  let open: string | undefined
  for (const { name, path } of results) {
    if (path.length > 0) open ??= path[0]
    else if (open === undefined || open === name) open = undefined
    else break
  }
  return open
}

/** A parent is a case only for an error of its own that no cancelled child takes over. */
function casesOf(results: NodeResult[]): ReadCase[] {
  const cases: ReadCase[] = []
  /** By depth: where in `cases` the children of the parent now open begin. */
  const starts: number[] = []
  for (const result of results) {
    const depth = result.path.length
    const firstChild = starts[depth + 1]
    while (starts.length <= depth) starts.push(cases.length)
    starts.length = depth + 1
    if (firstChild === undefined) {
      if (result.status !== 'passed' || !(result.isSuite === true || isFile(result))) cases.push(caseOf(result))
    } else if (result.status === 'failed' && result.error && !/^'?\d+ subtests? failed/.test(result.error.message)) {
      const { message, trace } = result.error
      const cancelled = cases
        .slice(firstChild)
        .filter(child => child.outcome === 'failed' && CANCELLED.test(child.message))
      for (const child of cancelled) Object.assign(child, { message, trace })
      if (cancelled.length === 0) cases.push({ ...caseOf(result), whole: true })
    }
  }
  return cases
}

function caseOf(result: NodeResult): ReadCase {
  const { name, status, skipReason, error, crash } = result
  const facts = { name, suite: result.path.join(' > '), seconds: result.seconds }
  if (status === 'passed') return { ...facts, outcome: 'passed' }
  if (status === 'skipped') {
    const filtered = skipReason === 'test name does not match pattern'
    return { ...facts, outcome: 'skipped', message: skipReason, ...(filtered && { filtered }) }
  }
  if (!error) return { ...facts, outcome: 'failed', message: '', causeUnknown: true }
  if (!/^'?test failed\b/.test(error.message) || !/\.[cm]?[jt]sx?$/.test(name))
    return { ...facts, outcome: 'failed', ...error }
  // The file's process ended badly, and all that the runner says is "test failed".
  if (!crash) return failedWhole(name, { ...facts, ...error, causeUnknown: !error.message.includes('SIG') })
  // A script of bare assertions is a test too.
  const hadLoaded = crash.message.startsWith('AssertionError') || LATE_ERROR.test(crash.message)
  return (hadLoaded ? failedWhole : notBuilt)(name, { ...facts, ...error, ...crash })
}

/** The summary counts tests that have subtests, and leaves out suites that failed or were skipped, so it is only a bound. */
function heldToSummary(cases: ReadCase[], results: NodeResult[], countOf: CountOf): ReadCase[] {
  let room = countOf('pass')
  const failed = countOf('fail', 'cancelled')
  const kept = cases.filter(found =>
    found.outcome === 'passed' ? room-- > 0 : !(found.outcome === 'failed' && found.causeUnknown && failed === 0),
  )
  const unseen = countOf('tests', 'suites') - results.length
  const tally = (...outcomes: string[]): number => kept.filter(({ outcome }) => outcomes.includes(outcome)).length
  return fillToTotals(kept, {
    passed: Math.min(countOf('pass'), tally('passed') + unseen),
    failed: unseen > 0 || tally('failed', 'blind') === 0 ? failed : 0,
    skipped: unseen > 0 ? countOf('skipped', 'todo') : 0,
  })
}
