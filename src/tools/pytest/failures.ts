import { ErrorLines } from '../../read/console/error-lines.js'
import { notBuilt, type ReadCase } from '../../read/reading.js'
import { factsOf } from './progress.js'

type Heading = 'FAILURES' | 'ERRORS'

interface Traceback {
  title: string
  lines: ErrorLines
}

interface Listed {
  id: string
  message: string
}

const TITLE = /^_+ (?!_ )(.+) _+$/
/** The last is pytest-pretty's table. */
const AFTER_TRACEBACK = /^-+ (?:Captured|generated|coverage:) |^ +Summary of Failures +$/
const PHASE = /^ERROR (?:at (setup|teardown) of|(collecting)) /
const LISTED = /^(?:FAILED|(ERROR)|SUBFAIL(?:ED)?(.*?[)\]])) (\S[^[]*?(?:\[.*?\])?)(?: - (.*))?$/

/** What follows is the reason for which the test was to fail, and it passed. */
export const STRICT_XPASS = '[XPASS(strict)]'

export interface PytestFailure {
  found: ReadCase
  inTeardown: boolean
}

/** The tracebacks under FAILURES and ERRORS, and the lines of the short summary, which come in the same order. */
export class PytestFailures {
  private readonly tracebacks: Record<Heading, Traceback[]> = { FAILURES: [], ERRORS: [] }
  private listed: Record<Heading, Listed[]> = { FAILURES: [], ERRORS: [] }
  private open?: ErrorLines

  takeTraceback(kind: Heading, text: string): void {
    const title = TITLE.exec(text)?.[1]
    if (title) this.begin(kind, title)
    else if (!/^\[gw\d+\] /.test(text)) this.add(text)
  }

  begin(kind: Heading, title: string): void {
    this.open = new ErrorLines()
    this.tracebacks[kind].push({ title, lines: this.open })
  }

  /** Says whether a traceback was open to take the line. */
  add(text: string): boolean {
    if (AFTER_TRACEBACK.test(text)) this.end()
    this.open?.add(text)
    return !!this.open
  }

  end(): void {
    this.open = undefined
  }

  /** Only the last short summary is the session's own: an earlier one was captured from a test. */
  restartList(): void {
    this.listed = { FAILURES: [], ERRORS: [] }
  }

  takeListed(text: string): void {
    const [, isError, subtest, id, message = ''] = LISTED.exec(text) ?? []
    // pytest-sugar lists a file that did not load as failed.
    const isFile = !message && !!id?.endsWith('.py')
    const list = this.listed[isError || isFile ? 'ERRORS' : 'FAILURES']
    if (id) list.push({ id: subtest ? `${id} ${subtest.trim()}` : id, message })
  }

  get all(): PytestFailure[] {
    return (['FAILURES', 'ERRORS'] as const).flatMap(kind => {
      const [tracebacks, listed] = [this.tracebacks[kind], this.listed[kind]]
      if (listed.length === 0) return tracebacks.map(traceback => failureOf(kind, traceback))
      return listed.map((entry, index) =>
        failureOf(kind, tracebacks.length === listed.length ? tracebacks[index] : undefined, entry),
      )
    })
  }
}

function failureOf(kind: Heading, traceback?: Traceback, listed?: Listed): PytestFailure {
  const title = traceback?.title ?? ''
  const trace = traceback?.lines.text
  const [, phase, collecting] = PHASE.exec(title) ?? []
  const name = title.replace(PHASE, '')
  const file = /^(\S+\.py):\d+: /m.exec(trace ?? '')?.[1] ?? ''
  const facts = factsOf(listed?.id ?? (collecting ? name : `${file}::${name.replace(/^(\w+)\./, '$1::')}`))
  // The short summary is cut to the terminal's width, so the traceback's own words come first.
  const message = (trace && endingError(trace)) ?? listed?.message ?? ''
  const found: ReadCase =
    kind === 'ERRORS' && !facts.name
      ? notBuilt(facts.suite, { file: facts.file, message: message || title || 'ERROR', trace })
      : {
          ...facts,
          outcome: 'failed',
          message,
          trace,
          causeUnknown: !message,
          certain: message.startsWith(STRICT_XPASS),
        }
  return { found, inTeardown: phase === 'teardown' }
}

/** The first line of the last group of `E` lines. Under `--tb=native` there are none, and the error follows the frames. */
function endingError(trace: string): string | undefined {
  const pattern = /^E /m.test(trace) ? /(?<!^E(?: .*)?\n)^E +(\S.*)/gm : /(?<=^ .*\n)^([\w.]+(?:: .*)?)$/gm
  return [...trace.matchAll(pattern)].at(-1)?.[1] ?? trace.split('\n', 1)[0]
}
