import { groupBy } from '../../model/group-by.js'
import { anyOf, type ConsoleReader, type ConsoleRun } from '../../read/console/reader.js'
import { covers, spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, fillToTotals, type CountOf } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { lines, BOTH_PIPES, type Output, type PipeName } from '../../text/output.js'
import { EXIT_CODES } from '../go/build-errors.js'
import { goTest } from '../go/console.js'
import { goJson } from '../go/json.js'
import { ancestorsOf, settleParents } from '../go/subtests.js'
import { Recap } from './recap.js'

const DONE = /^DONE (?:(\d+) runs, )?(\d+ tests?(?:, \d+ [a-z]+)*) in \d/
/** From the formats `testname` and `github-actions`. */
const PASSED = /^(?:::group::| {2})?PASS (?=\S+ \(\d[\d.]*s\)$)(?:(\S*?)\.)??((?:Test|Example|Fuzz)\S*)/
const PROGRESS = /^(?:[✓✖∅] {2}\S|\[\S+\][·✖↷]|(?:::group::| {2})?(?:PASS|FAIL|SKIP|EMPTY) \S+ \(\d)/
const RECAP = /^=== (?:Skipped|Failed|Errors)$/
const GO_PACKAGE = /^(?:ok {2}|FAIL)\t\S+\t/
const FAILURE = /✖|FAIL:? \S+ \(\d|^=== Failed$|"Action":"fail"/
const FINISHED = { format: 'gotestsum', finished: true, exitCodes: EXIT_CODES }

interface Attempts {
  first: number
  last: number
  passed: ReadCase[]
  showsGo?: boolean
  showsFailure?: boolean
  /** Later totals add the reruns. */
  firstTotals?: CountOf
}

function casesOf(
  { passed = [], firstTotals }: Partial<Attempts>,
  recap: Recap,
  totals: CountOf,
  runs: number,
): ReadCase[] {
  const listed = recap.cases(runs)
  const countOf = firstTotals ?? totals
  const skipped = countOf('skipped')
  // A package that fails outside any test is among the failures, and not among the tests.
  const wholes = listed.filter(({ whole }) => whole)
  const flaky = listed.filter(({ outcome }) => outcome === 'passed').length
  const failed = Math.max(0, countOf('failure', 'failures') - wholes.length - flaky)
  const passes = countOf('test', 'tests') - skipped - failed

  const named = listed.filter(({ whole }) => !whole).concat(passed.length > 0 ? passed : bareParents(listed, passes))
  const settled = [...groupBy(named, ({ suite }) => suite).values()].flatMap(settleParents)
  const nowSkipped = settled.filter(isSkipped).length - named.filter(isSkipped).length
  return fillToTotals(settled, { passed: passes - nowSkipped, failed, skipped: skipped + nowSkipped }).concat(wholes)
}

const isSkipped = ({ outcome }: ReadCase): boolean => outcome === 'skipped'

/** The unlisted parents of skipped subtests, if they are all that passed. */
function bareParents(listed: ReadCase[], passes: number): ReadCase[] {
  const parents = new Map<string, ReadCase>()
  for (const { suite, name } of listed.filter(isSkipped)) {
    for (const parent of ancestorsOf(name))
      parents.set(`${suite} ${parent}`, { outcome: 'passed', name: parent, suite })
  }
  for (const { suite, name } of listed) parents.delete(`${suite} ${name}`)
  return parents.size === passes ? [...parents.values()] : []
}

function runsOf(output: Output, pipe: PipeName): ConsoleRun[] {
  const runs: ConsoleRun[] = []
  const lone: ConsoleRun[] = []
  let attempts: Attempts | undefined
  let previous: Attempts | undefined
  let recap = new Recap(output)
  let before = ''
  for (const line of lines(output, [pipe])) {
    const { text, number } = line
    const [, runCount, counts] = DONE.exec(text) ?? []
    // Real totals stand below a blank line. Nx strips that, but not the failures that they count.
    const isLone = before !== '' && !runCount && counts?.includes('failure') && !attempts?.showsFailure
    before = text
    if (counts && isLone) {
      const cases = casesOf({}, new Recap(output), countsBeforeLabels(counts), 1)
      lone.push({ ...FINISHED, cases, spans: [spanOf(line)] })
      continue
    }
    const [, suite = '', name] = PASSED.exec(text) ?? []
    // The standard formats print Go's own lines. Beside any other format, those came from an earlier `go test`.
    if (attempts?.showsGo && PROGRESS.test(text)) attempts = undefined
    if (counts ?? [PROGRESS, RECAP, goTest.signature, goJson.signature].some(sign => sign.test(text))) {
      attempts ??= { first: number, last: number, passed: [] }
      attempts.last = number
      attempts.showsGo ||= GO_PACKAGE.test(text)
      attempts.showsFailure ||= FAILURE.test(text)
    }
    if (name) attempts?.passed.push({ outcome: 'passed', name, suite })
    if (!counts || !attempts) {
      recap.add(text)
      continue
    }
    // Each rerun prints the totals so far.
    if (runCount && previous) runs.pop()
    else previous = attempts
    const totals = countsBeforeLabels(counts)
    const cases = casesOf(previous, recap, totals, Number(runCount ?? 1))
    previous.firstTotals ??= totals
    runs.push({ ...FINISHED, cases, findings: recap.findings, spans: [{ pipe, first: previous.first, last: number }] })
    attempts = undefined
    recap = new Recap(output)
  }
  if (attempts?.passed.some(({ suite }) => suite)) {
    const { first, last, passed } = attempts
    runs.push({ format: 'gotestsum', cases: passed, finished: false, spans: [{ pipe, first, last }] })
  }
  return runs.concat(lone)
}

export const gotestsum: ConsoleReader = {
  signature: anyOf(DONE, PASSED),
  read(output) {
    const runs = BOTH_PIPES.flatMap(pipe => runsOf(output, pipe))
    // gotestsum takes a test that exited 0 for a pass. Only Go's own lines, in `standard-verbose`, show that it never ended.
    const cutShort = goTest
      .read(output)
      .flatMap(({ findings = [], spans: [span] }) => findings.map(finding => ({ finding, span })))
    return runs.map(run => {
      const own = cutShort.filter(({ span }) => span && run.spans.some(outer => covers(outer, span.pipe, span.first)))
      return run.findings?.length || !own.length ? run : { ...run, findings: own.map(({ finding }) => finding) }
    })
  },
}
