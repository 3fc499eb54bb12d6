import type { Excerpt } from '../../model/observation.js'
import { BOTH_PIPES, type Output, type Pipe, type PipeName } from '../../text/output.js'
import { blockSearchFor, linesIn, type Preview } from '../../text/preview.js'
import type { ConsoleRun, Span } from './reader.js'
import { spanFinder } from './span.js'

const MOST_LINES = 20
/** A longer line is left out and not cut, since half a secret could no longer be redacted. */
const LONGEST_LINE = 1000

/** `a.ts(3,7): error …`, `a.ts:3:7 - error …`, `a.py:3: error: …`, `a.py:3:1: F401 …`, `a.go:3:7: …` */
const PLACED_ERROR =
  /^(?<file>[^\s:(]+\.[a-z]{1,7})[:(](?<line>\d+)(?:(?:[:,]\d+)?\)?(?::| -) (?:fatal )?error\b|:\d+: (?!warning|note))/i
/** A linter's row under a line that names the file. */
const ERROR_ROW = /^ +(?<line>\d+):\d+ +(?:error|✖) /
/** The place under a message, as Rust's tools and Ruff give it. */
const ARROW = /^ *--> (?<file>\S+):(?<line>\d+):\d+$/
const MISSED_FLOOR =
  /coverage.{0,100}(?:does not meet|not met|not reached|(?:is|are) (?:less than|below))|coverage failure|coverage checks have not been met/i
/** Quick over whole blocks: one that holds none of these holds no error. */
export const MAY_HOLD_ERROR = /\d\)?(?::| -| +) ?(?:error|fatal|✖)|:\d+:\d+: |--> |overage/
/** Workflow commands, a package manager's note that the script failed, rules, and what may be the inside of a key. */
const NOISE =
  /^\s*(?:$|::[\w-]+[ :]|##\[|npm (?:ERR!|error) (?:A complete log|Lifecycle|code \d|path |command |workspace |location )|info Visit |[-=_⎯─ ]+$|[\w+/=-]{40,}$)/

const THROWN = /^(?:Uncaught )?[\w.$]*(?:Error|Exception)\b.*: /

interface Scan {
  errors: string[]
  place?: Pick<Excerpt, 'file' | 'line'>
  end: string[]
}

/** Python's dump of a crash starts with the frame that matters, and ends with dozens of the runner's own. */
const DUMPED_FRAME = /^ {2}File ".*-packages[/\\].*", line \d+ in /

const isQuotable = (line: string): boolean =>
  line.length <= LONGEST_LINE && !NOISE.test(line) && !DUMPED_FRAME.test(line)

/** Adds the errors among `lines`. `isLog` tells the lines that a test may have printed. */
function addErrors(scan: Scan, lines: string[], isLog: (index: number) => boolean): void {
  let heading = ''
  for (const [index, line] of lines.entries()) {
    if (scan.errors.length >= MOST_LINES) return
    if (!isQuotable(line)) continue
    const [placed, row, arrow] = [PLACED_ERROR, ERROR_ROW, ARROW].map(shape => shape.exec(line)?.groups)
    const found = placed ?? row ?? (heading.startsWith('warning') ? undefined : arrow)
    if (found && !isLog(index)) {
      if (!placed && heading && (arrow ?? !scan.errors.includes(heading))) scan.errors.push(heading)
      scan.errors.push(line)
      scan.place ??= { file: found.file ?? heading, line: Number(found.line) }
    } else if (MISSED_FLOOR.test(line) && !/^\s/.test(line)) scan.errors.push(line)
    if (!arrow && /^\S/.test(line)) heading = line
  }
}

function scanOf(pipe: Pipe, name: PipeName, spans: Span[]): Scan {
  const scan: Scan = { errors: [], end: [] }
  const spansOver = spanFinder(spans, span => [span])
  let [before, last, number] = ['', '', 0]
  const errors = blockSearchFor(MAY_HOLD_ERROR)
  function skips({ lacks, lineCount }: Preview): boolean {
    if (lacks(errors)) number += lineCount
    return lacks(errors)
  }
  for (const block of pipe.blocks(skips)) {
    const start = number
    if (scan.errors.length < MOST_LINES && errors.isIn(block))
      addErrors(scan, block.split('\n'), index => spansOver(name, start + index).length > 0)
    if (spans.length) number += linesIn(block)
    ;[before, last] = [last, block]
  }
  const end = (before + last).split('\n').filter(isQuotable)
  return { ...scan, end: end.slice(-2 * MOST_LINES) }
}

/** The last lines. An error that was thrown shortly before them keeps its own line and its first frame. */
function lastOf(lines: string[], most: number): string[] {
  const start = Math.max(0, lines.length - most)
  const thrown = lines.findLastIndex(line => THROWN.test(line))
  if (thrown < 0 || thrown >= start) return lines.slice(start)
  return [...lines.slice(thrown, thrown + 2), '…', ...lines.slice(start + 3)]
}

/** The lines that say why a command failed: errors outside any finished run, or else the end of each pipe. */
export function excerptOf(output: Output, runs: ConsoleRun[]): Excerpt | undefined {
  const spans = runs.flatMap(run =>
    run.finished && !run.cases.some(({ outcome }) => outcome === 'blind') ? run.spans : [],
  )
  const scans = BOTH_PIPES.map(name => scanOf(output[name], name, spans))
  const errors = scans.flatMap(scan => scan.errors).slice(0, MOST_LINES)
  // Joining copies the lines, which would otherwise keep their blocks alive.
  if (errors.length) return { kind: 'errors', text: errors.join('\n'), ...scans.find(({ place }) => place)?.place }

  const [out = [], err = []] = scans.map(({ end }) => end)
  const errLines = Math.min(err.length, Math.max(MOST_LINES / 2, MOST_LINES - out.length))
  const text = [...lastOf(out, MOST_LINES - errLines), ...lastOf(err, errLines)].join('\n')
  return text ? { kind: 'end', text } : undefined
}
