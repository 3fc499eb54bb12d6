import type { ConsoleReader } from '../../read/console/reader.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { lines, BOTH_PIPES, type Line, type Output, type PipeName } from '../../text/output.js'
import { runOf } from './cases.js'
import { PytestSession, STOP } from './session.js'

/** Not anchored at the start: it may follow the marks of a session that died. */
const BANNER = /= test session starts =+$/
const SUGAR_BANNER = 'Test session starts (platform: '
const QUIET_START =
  /^(?:[.sxXFERu,-]+ +\[ *\d+(?:%|\/\d+)\]|=+ (?:FAILURES|ERRORS|short test summary info|tests coverage) =+|!+ KeyboardInterrupt !+|[.sxXFE]*(?:INTERNALERROR> .*|\+{9,} Timeout \++))$/
/** pytest never prints a count of 0, nor `failed` after `passed`, as a home-made harness does. */
const SUMMARY = new RegExp(
  '^(=+ )?(?=no |[\\d/]+ )(?!.*\\d passed, \\d+ failed)((?:no tests (?:ran|collected)|[1-9][\\d/]* (?:tests? collected|failed|passed|skipped|deselected|x(?:failed|passed)|warnings?|errors?))' +
    '(?: \\(\\d+ deselected\\))?(?:, [1-9]\\d* [a-z -]+)*) in \\d+\\.\\d\\d(?:s| seconds)(?: \\([\\w:, ]+\\))?(?: =+)?$',
)

export const pytest: ConsoleReader = {
  signature:
    /^(?:Test session starts \(|[.sxXFE]*(?:INTERNALERROR> |\+{9,} Timeout )|=+ (?:test session starts|FAILURES|ERRORS|\d+ \w+.* in [\d.]+ ?s)|[.sxXFERu,-]+ +\[ *[\d/%]+\]$|(?:no tests ran|\d+ (?:failed|passed|skipped|deselected|xfailed|xpassed|warning|error).*) in \d+\.\d\d)/,
  read: output => BOTH_PIPES.flatMap(pipe => sessionsOf(output, pipe)).map(runOf),
}

function sessionsOf(output: Output, pipe: PipeName): PytestSession[] {
  const sessions: PytestSession[] = []
  /** A test may run pytest itself, so a session can begin inside another. */
  const open: PytestSession[] = []
  let before = ''

  function begin(line: Line, hasBanner: boolean): PytestSession {
    if (open.at(-1)?.summary) open.pop()
    const session = new PytestSession(line, hasBanner)
    sessions.push(session)
    open.push(session)
    return session
  }

  for (const line of lines(output, [pipe])) {
    const { text, number } = line
    if (open.at(-1)?.endsBefore(text)) open.pop()
    let session = open.at(-1)
    const [, ruled, counts] = SUMMARY.exec(text) ?? []
    if ((text.endsWith('=') && BANNER.test(text)) || text.startsWith(SUGAR_BANNER)) {
      begin(line, true)
    } else if (counts && (ruled || !session?.hasBanner)) {
      session ??= begin(line, false)
      if (session.isOnlyASummary) {
        // Under `-q -s` a row of marks is all that comes before it.
        session.span.first = /^[.sxX]+$/.test(before) ? number - 1 : number
      }
      session.summary = countsBeforeLabels(counts)
      session.span.last = number
      if (session.isSettled || session.isOnlyASummary) open.pop()
    } else {
      if ((!session || (session.summary && text.endsWith(']'))) && QUIET_START.test(text)) session = begin(line, false)
      // `pytest.exit` prints its line after the summary.
      const justEnded = sessions.at(-1)
      if (justEnded?.span.last === number - 1 && STOP.test(text)) session = justEnded
      session?.take(line)
    }
    before = text
  }
  return sessions
}
