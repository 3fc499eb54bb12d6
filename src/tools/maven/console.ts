import { incomplete } from '../../model/observation.js'
import { forkDied, notCompiled } from '../../read/console/build-failure.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import { endedRun, onEachPipe, type ConsoleReader, type ConsoleRun, type Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import type { Line } from '../../text/output.js'
import { BANNER, COUNTS, SurefireRun } from './surefire.js'

const LEVEL = /^(?:\d[\d:.,T-]* )?\[(INFO|WARNING|WARN|ERROR)\] ?/
const GOAL_FAILED = /^(?:Failed to execute goal |The build could not read |Plugin \S+ or one of its dependencies )/
const GOAL = /^--- \S+ \(\S+\) @ (\S+) ---$/
const HELP = / ?-> \[Help \d+\]$/
const NOT_BUILT =
  /:(?:test-?)?compile \(|Could not (?:resolve|collect) dependencies|could not be resolved|^The build could not read/i
const FORK_DIED = /The forked VM terminated.*|There was an? (?:error|timeout)(?: or other error)? in the fork.*/

interface GoalFailure {
  span: Span
  error: ErrorLines
}

interface Build {
  executions: SurefireRun[]
  failures: GoalFailure[]
  skippedModules: string[]
  /** Whether each module's tests ran, or `skipTests` left them out. */
  wasTested: Map<string, boolean>
  /** Where Surefire said that it had nothing to do. */
  idleAt?: Span
}

export const maven: ConsoleReader = {
  signature:
    /^ T E S T S$|^(?:\d[\d:.,T-]* )?\[(?:INFO|ERROR)\] (?: T E S T S|Tests (?:run:|are skipped)|No tests to run|Failed to execute goal|The build could not read|Plugin )/,
  read: onEachPipe(lines => {
    const { executions, failures, skippedModules, wasTested, idleAt } = scan(lines)
    const runs = executions.map(({ run }) => run)
    const skip = { outcome: 'skipped', whole: true, message: 'Tests are skipped.' } as const
    for (const [name, ran] of wasTested) if (!ran) runs.at(-1)?.cases.push({ ...skip, name, suite: name })
    for (const failure of failures) account(failure, runs)
    if (skippedModules.length > 0 && failures.length > 0)
      runs.at(-1)?.findings?.push(incomplete(`Maven stopped before ${skippedModules.join(', ')}`))
    return runs.length === 0 && idleAt !== undefined ? [emptyRun(idleAt)] : runs
  }),
}

function scan(lines: Iterable<Line>): Build {
  const build: Build = { executions: [], failures: [], skippedModules: [], wasTested: new Map() }
  let module: string | undefined
  let open: { execution: SurefireRun; quiet: boolean } | undefined
  let failure: GoalFailure | undefined
  const begin = (line: Line, quiet: boolean): typeof open => {
    const execution = new SurefireRun(spanOf(line))
    if (!quiet) build.executions.push(execution)
    return { execution, quiet }
  }

  for (const line of lines) {
    const [prefix = '', level] = LEVEL.exec(line.text) ?? []
    const text = line.text.slice(prefix.length)
    if (level === 'INFO' && /^BUILD (?:SUCCESS|FAILURE)$/.test(text)) open = undefined
    if (level === 'INFO') module = GOAL.exec(text)?.[1] ?? module
    if (module && text === BANNER) build.wasTested.set(module, true)
    if (module && text === 'Tests are skipped.' && !build.wasTested.has(module)) build.wasTested.set(module, false)
    if (text === BANNER && open?.quiet !== false) open = begin(line, false)
    // Under `-q` there is no banner, and a class that failed is the first sign. It counts once its results follow.
    if (level === 'ERROR' && COUNTS.test(text) && text.includes('Time elapsed')) open ??= begin(line, true)

    if (level === 'ERROR' && GOAL_FAILED.test(text) && open?.quiet !== false) {
      build.failures.push((failure = { span: spanOf(line), error: new ErrorLines() }))
    }
    if (failure && level === 'ERROR') {
      failure.error.add(text.replace(HELP, ''))
      failure.span.last = line.number
      if (HELP.test(text)) failure = undefined
    } else if (open) {
      open.execution.add(text, level, line.number)
      if (!open.execution.finished) continue
      if (open.quiet) build.executions.push(open.execution)
      open = undefined
    } else if (level === 'INFO' && /^(?:Tests are skipped|No tests to run)\.$/.test(text)) {
      build.idleAt = spanOf(line)
    } else if (level === 'INFO' && text.endsWith('. SKIPPED')) {
      build.skippedModules.push(text.slice(0, text.indexOf(' .')))
    }
  }
  return build
}

const emptyRun = (span: Span): ConsoleRun => endedRun('Maven', [span], { findings: [] })

/** Adds what a failed goal shows, beyond the failed tests that are already counted. */
function account({ span, error }: GoalFailure, runs: ConsoleRun[]): void {
  const { message, trace } = error.error
  if (NOT_BUILT.test(message)) {
    const project = / on project ([^:]+):/.exec(message)?.[1] ?? 'pom.xml'
    const words = trace.replace(/^Failed to execute goal .*?on project /, '')
    runs.push({ ...emptyRun(span), cases: [notCompiled(project, words)] })
    return
  }
  const anyRan = runs.length > 0
  if (!anyRan) runs.push(emptyRun(span))
  const run = runs.at(-1) as ConsoleRun
  const death = FORK_DIED.exec(trace)?.[0]
  if (death) run.findings = run.findings?.concat(forkDied(death, trace))
  else if (!anyRan && /: No tests (?:were executed|matching|to run)/.test(message)) run.exitCodes = { empty: [1] }
  else if (!trace.includes('for the individual test results') || trace.includes('failOnFlakeCount'))
    run.otherCause = message
}
