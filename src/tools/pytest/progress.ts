import { skipCause } from '../../classify/skip-cause.js'
import { endedBy, type ReadCase } from '../../read/reading.js'

const STATUS = 'PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS|RERUN'
const PERCENT = /\[ *(?:(\d+)%|(\d+)\/(\d+))\]$/
const MARKS = /^(?:(\S+\.\w+) )?([.sxXFERu,-]+)$/
const VERBOSE = new RegExp(`^(\\S+?::.*?) (?:<- \\S+ )?(${STATUS})(?: \\((.*)\\))?$`)
const FROM_WORKER = new RegExp(`^\\[gw\\d+\\] (?:\\[ *[\\d/%]+\\] )?(${STATUS}) (\\S+?::.*)$`)
/** Logs, shown live, part a test's id from its status. */
const BARE_STATUS = new RegExp(`^(${STATUS})(?: \\((.*)\\))?$`)
const STATUS_OF_MARK: Record<string, string> = {
  '.': 'PASSED',
  s: 'SKIPPED',
  x: 'XFAIL',
  X: 'XPASS',
  F: 'FAILED',
  E: 'ERROR',
  R: 'RERUN',
}

/** An expected failure checked nothing under `run=False`, or where its reason is a missing key. */
export const isSkipInDisguise = (reason: string): boolean =>
  reason.includes('[NOTRUN]') || skipCause(reason, [])?.reason === 'auth'

export function factsOf(nodeId: string): { name: string; suite: string; file?: string } {
  const [file = '', ...path] = nodeId.split('::')
  return { name: path.join('::'), suite: file, ...(file && { file }) }
}

/** What pytest prints while tests run: a mark for each, or under `-v` a line. */
export class PytestProgress {
  readonly cases: Exclude<ReadCase, { outcome: 'scored' }>[] = []
  /** Absent where pytest shows none, as under `-s`. */
  percent?: number
  /** The skips that the summary counts as expected failures. */
  notRun = 0
  private file = ''
  private awaited = ''
  private readonly rerun = new Set<string>()

  /** Says whether the line was progress. */
  take(line: string): boolean {
    const [shown = '', percent, done, all] =
      PERCENT.exec(line.startsWith('[gw') ? line.slice(0, line.indexOf(']', 7) + 1) : line) ?? []
    if (shown) this.percent = percent ? Number(percent) : (100 * Number(done)) / Number(all)
    const text = (line.endsWith(shown) ? line.slice(0, line.length - shown.length) : line).trimEnd()

    let match
    if ((match = MARKS.exec(text))) {
      const [, file, marks = ''] = match
      // Without a file or a percentage, a row of marks may as well be a test's own output.
      if (!file && !shown && !/^\.[.sxXFER]*$/.test(marks)) return false
      this.file = file ?? this.file
      for (const mark of marks) this.add(this.file, STATUS_OF_MARK[mark])
    } else if ((match = FROM_WORKER.exec(text))) {
      this.add(match[2] ?? '', match[1])
    } else if ((match = VERBOSE.exec(text))) {
      this.add(match[1] ?? '', match[2], match[3])
    } else if (this.awaited && (match = BARE_STATUS.exec(text))) {
      this.add(this.awaited, match[1], match[2])
    } else if ((match = /^\S+\.py::[^\s[]+(?:\[.*?\](?= |$))?/.exec(text))) {
      this.awaited = match[0]
    } else {
      return shown !== ''
    }
    return true
  }

  private add(id: string, status?: string, reason?: string): void {
    this.awaited = ''
    if (!status) return
    if (status === 'RERUN') {
      this.rerun.add(id)
      return
    }
    const flaky = this.rerun.delete(id)
    const facts = factsOf(id)
    const isNotRun = status === 'XFAIL' && isSkipInDisguise(reason ?? '')
    if (isNotRun) this.notRun++
    if (status === 'SKIPPED' || isNotRun) this.cases.push({ ...facts, outcome: 'skipped', message: reason })
    else if (status === 'FAILED' || status === 'ERROR') this.cases.push(endedBy(facts, undefined))
    else this.cases.push({ ...facts, outcome: 'passed', ...(flaky && { flaky }) })
  }
}
