import { groupBy } from '../../model/group-by.js'
import { incomplete } from '../../model/observation.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'
import { spanFinder } from '../../read/console/span.js'
import { fitToTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { lines, matchingLines, shows, type Line, type Output } from '../../text/output.js'
import { nextest, nextestRuns, uncapturedIn } from '../nextest/console.js'
import { blocksIn, RESULT, RUNNING, type BinaryRun } from '../languages/rust-harness.js'
import { PANIC, PanicLog } from '../languages/rust-panic.js'

const BINARY = /^ +(?:Running (?:unittests )?\S+ \(.*[\\/]([\w-]+)-[\da-f]{16}(?:\.exe)?\)|(Doc-tests \S+))$/
const TARGET_FAILED = /^error: test failed, to rerun pass /
const SIGNAL = /^ +process didn't exit successfully: .*\((signal: \d+, .*|exit code: 0xc.*)\)$/

/** nextest runs this same harness once for each test, and echoes it. */
function ownBlocks(output: Output): BinaryRun[] {
  if (!shows(output, nextest.signature)) return blocksIn(lines(output))
  const runsOver = spanFinder(nextestRuns(output), ({ spans }) => spans)
  const isUncaptured = uncapturedIn(output)
  function* ownLines(): Generator<Line> {
    for (const line of lines(output)) if (runsOver(line.pipe, line.number).length === 0) yield line
  }
  return blocksIn(ownLines()).filter(block => !isUncaptured(block))
}

/** With `--nocapture` a panic is printed at once, and only its binary's place and its thread's name tell whose it is. */
function uncapturedPanics(output: Output, byBinary: boolean): Map<string, PanicLog> {
  const panics = new Map<string, PanicLog>()
  let binary = -1
  let log: PanicLog | undefined
  for (const { text } of lines(output)) {
    const thread = PANIC.exec(text)?.[1]
    if (byBinary && BINARY.test(text)) binary++
    if (thread !== undefined) panics.set(`${binary} ${thread}`, (log = new PanicLog()))
    else if (text === '' || text.startsWith('Error: ')) log = undefined
    log?.add(text)
  }
  return panics
}

function casesOf({ tests, logs, totals }: BinaryRun, suite: string, panicOf: (name: string) => PanicLog): ReadCase[] {
  const named = Array.from(tests, ([name, { outcome, detail }]): ReadCase => {
    if (outcome === 'failed') return (logs.get(name) ?? panicOf(name)).caseFor(name, suite)
    return outcome === 'skipped' ? { outcome, name, suite, message: detail } : { outcome, name, suite }
  })
  if (!totals) return named
  const counts = { passed: totals('passed', 'measured'), failed: totals('failed'), skipped: totals('ignored') }
  return fitToTotals(named, counts, suite)
}

function read(output: Output): ConsoleRun[] {
  const blocks = ownBlocks(output)
  if (blocks.length === 0) return []
  // Cargo names each binary on stderr, so only the order pairs them.
  const binaries = Array.from(matchingLines(output, BINARY), text => text.replace(BINARY, '$1$2'))
  const signals = Array.from(matchingLines(output, SIGNAL), text => text.replace(SIGNAL, '$1')).reverse()
  let panics: Map<string, PanicLog> | undefined
  const isPaired = binaries.length === blocks.length
  const panicOf = (index: number, name: string): PanicLog =>
    (panics ??= uncapturedPanics(output, isPaired)).get(`${isPaired ? index : -1} ${name}`) ?? new PanicLog()

  const tested = blocks.map((block, index) => {
    const suite = (isPaired && binaries[index]) || ''
    const signal = block.totals ? undefined : signals.pop()
    const cases = casesOf(block, suite, name => panicOf(index, name))
    const message = `process didn't exit successfully (${signal ?? ''})`
    if (signal) cases.push({ outcome: 'failed', name: block.waiting ?? suite, suite, whole: true, message })
    return { ...block, cases }
  })
  // A target with `harness = false` prints no block, so only Cargo says that it failed.
  const failedTargets = binaries.length > blocks.length ? [...matchingLines(output, TARGET_FAILED)] : []
  const failedBlocks = blocks.filter(({ totals }) => !totals || totals('failed') > 0).length
  if (failedTargets.length > failedBlocks)
    tested.at(-1)?.cases.push({ ...panicOf(-1, 'main').caseFor('main', '', failedTargets.at(-1)), whole: true })
  const wentOn = shows(output, /^error: (?:doctest failed|\d+ targets? failed)/)
  return [...groupBy(tested, ({ span }) => span.pipe).values()].map(own => runOf(own, wentOn))
}

function runOf(blocks: (BinaryRun & { cases: ReadCase[] })[], wentOn: boolean): ConsoleRun {
  const cases = blocks.flatMap(block => block.cases)
  const stopped = !wentOn && blocks.at(-1)?.totals?.('failed')
  const hints = stopped ? ['`--no-fail-fast` makes `cargo test` run the binaries after one that failed.'] : []
  if (cases.some(({ outcome, name }) => outcome === 'skipped' && !name))
    hints.push('`cargo test -q` hides why tests are ignored. Leave out `-q`.')
  return {
    format: 'cargo test',
    cases,
    finished: blocks.every(({ totals }) => totals),
    spans: blocks.map(({ span }) => span),
    hasOpening: blocks.every(({ span }) => span.first < span.last),
    deselected: blocks.reduce((sum, { totals }) => sum + (totals?.('filtered out') ?? 0), 0),
    exitCodes: { failure: [101] },
    findings: stopped ? [incomplete('cargo test stopped at the first binary that failed')] : [],
    hints,
  }
}

export const cargoTest: ConsoleReader = { signature: new RegExp(`${RUNNING.source}|${RESULT.source}`), read }
