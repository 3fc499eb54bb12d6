import type { Line } from '../../text/output.js'
import type { Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, type CountOf } from '../../read/console/totals.js'
import { PanicLog } from './rust-panic.js'

export const RUNNING = /^running (\d+) tests?$/
export const RESULT = /^test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed; .*)/
const TEST = /^test (\S+(?: - .*?\(line \d+\))?)(?: - (?:should panic|compile fail|compile))? +\.\.\. ?(.*)/
const QUIET_FAILURE = /^(\S+) --- (FAILED)$/
const OUTCOME = /^(?:(ok|FAILED)(?: <[\d.]+s>)?$|(ignored)(?:, (.*))?$|(bench):)/
const CAPTURED = /^---- (.+) stdout ----$/

/** A block stays open if its binary died, or while a test of it prints another. */
const MOST_OPEN = 8

/** What one test binary printed. */
export interface BinaryRun {
  planned: number
  span: Span
  /** By name. `detail` is the reason for ignoring it. */
  tests: Map<string, { outcome: 'passed' | 'failed' | 'skipped'; detail?: string }>
  logs: Map<string, PanicLog>
  totals?: CountOf
  /** With `--nocapture`, a test's own lines come between its name and its outcome. */
  waiting?: string
  log?: PanicLog
  isListingFailures?: boolean
}

/** The blocks of Rust's own test harness, without those that a test only printed. */
export function blocksIn(lines: Iterable<Line>): BinaryRun[] {
  const blocks: BinaryRun[] = []
  /** Result lines with no start: all that `tail` or `grep` leaves, but only a log beside whole blocks. */
  const orphans: BinaryRun[] = []
  let open: BinaryRun[] = []

  for (const line of lines) {
    if (line.number === 0) open = []
    const planned = RUNNING.exec(line.text)?.[1]
    const counts = RESULT.exec(line.text)?.[1]
    const current = open.at(-1)
    if (planned) {
      const block = blockAt(line, Number(planned))
      blocks.push(block)
      open = [...open.slice(-MOST_OPEN), block]
    } else if (counts) {
      const totals = countsBeforeLabels(counts)
      const total = totals('passed', 'failed', 'ignored', 'measured')
      if (!current) orphans.push({ ...blockAt(line, total), totals })
      const block = open.findLast(({ planned }) => planned === total)
      if (!block) continue
      blocks.length = blocks.lastIndexOf(block) + 1
      open = open.slice(0, open.indexOf(block))
      block.totals = totals
      block.span.last = line.number
    } else if (current && addLine(current, line.text)) {
      current.span.last = line.number
    }
  }
  return blocks.length > 0 ? blocks : orphans
}

const blockAt = (line: Line, planned: number): BinaryRun => ({
  planned,
  span: spanOf(line),
  tests: new Map(),
  logs: new Map(),
})

function addLine(block: BinaryRun, text: string): boolean {
  const captured = CAPTURED.exec(text)?.[1]
  if (captured) block.logs.set(captured, (block.log = new PanicLog()))
  if (captured ?? (text === 'failures:' || text === 'successes:')) {
    block.isListingFailures = text === 'failures:'
    if (!captured) block.log = undefined
    return true
  }
  if (block.log) {
    block.log.add(text)
    return false
  }
  if (block.isListingFailures) {
    if (text.startsWith('    ')) block.tests.set(text.trim(), { outcome: 'failed' })
    return false
  }
  const [, started, rest = text] = TEST.exec(text) ?? QUIET_FAILURE.exec(text) ?? []
  const [isOutcome, word, ignored, detail] = OUTCOME.exec(rest) ?? []
  const name = started ?? block.waiting
  if (name && isOutcome) {
    block.tests.set(name, { outcome: ignored ? 'skipped' : word === 'FAILED' ? 'failed' : 'passed', detail })
  }
  if (!isOutcome) block.waiting = name
  else if (name === block.waiting) block.waiting = undefined
  return started !== undefined
}
