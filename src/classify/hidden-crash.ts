import { incomplete, type Finding } from '../model/observation.js'
import type { ConsoleRun, Span } from '../read/console/reader.js'
import type { Script } from '../read/console/script.js'
import { withoutSpans } from '../read/console/span.js'
import { crashIn } from '../read/home-made/lines/ending.js'
import type { Output } from '../text/output.js'
import type { ClassifySettings } from './case-outcome.js'
import { errorCause } from './error-cause.js'
import { PROVIDERS_REASONS } from './outside.js'
import { lastLines } from './uncaught.js'

/** A trace that was caught and logged starts in the function that caught it, not at the top of a file. */
const UNCAUGHT_IN_PYTHON = /^Traceback .*\n {2}File "(?:[^<].*, in <module>|<frozen runpy>.*)\n/
/** `python -c` and `node -e` try out whether something is installed. */
const ONE_LINER = /File "<string>", line \d+, in <module>|\[eval\]/
const IN_A_PACKAGE = /[/\\]node_modules[/\\](\w[\w-]*)[/\\]/
/** Node names the line that threw above the error. A runner throws on what arrives after its last test. */
const THROWN_BY_A_PACKAGE = new RegExp(`${IN_A_PACKAGE.source}\\S+:\\d+\\n +throw `)
const PYTHON_DIED = /^(Fatal Python error: .*)\n\n(?:Current t|T)hread 0x/m
const OF_TESTS = /^AssertionError|^Error: Cannot find module '.*[/\\._-](?:test|spec|eval)s?\.[cm]?[jt]s'$/
const TEST_FILE = /.*[/\\._-](?:test|spec)s?\.[cm]?[jt]sx?/.source
/** Some runners catch the error of a test file that did not load, print it, and say no more. */
const DID_NOT_LOAD = new RegExp(
  [
    `^(Error: Cannot find module .*)\\nRequire stack:\\n- (${TEST_FILE})\\n(?:[- ].*\\n){0,40}? +at Object.<anonymous> \\(\\2:.*\\n +at Module._compile `,
    `^(Error \\[ERR_MODULE_NOT_FOUND\\]: .{1,500} imported from ${TEST_FILE})$`,
    `^${TEST_FILE}:\\d+\\n.*\\n.*\\n\\n(SyntaxError: .*)`,
  ].join('|'),
  'm',
)

/** A failed step, or the uncaught error at the end of stderr, in a script that exited 0 all the same. No runner's result makes up for it. */
export function hiddenCrash(
  output: Output,
  runs: ConsoleRun[],
  script: Script,
  settings: ClassifySettings,
): Finding | undefined {
  const step = runs.find(run => run.failedStep)?.failedStep
  if (step) return incomplete(`A step of the script failed, and its exit code was lost: ${step}`)
  const stderr = lastLines(output.stderr).join('\n')
  const spans = runs.flatMap(run => run.spans).filter(({ pipe }) => pipe === 'stderr')
  const crash = crashAtEndOf(stderr, script, settings)
  if (crash || spans.length === 0) return crash ?? loadErrorIn(stderr)

  const widened = (reach: Partial<Span>): Span[] => spans.map(span => ({ ...span, ...reach }))
  const without = (reach: Partial<Span>): string[] => lastLines(withoutSpans(output.stderr, widened(reach)))
  // Before any runner shows itself on stderr, a row of dots means that tests had begun.
  const early = without({ last: Infinity })
  const dots = early.findIndex(line => /^[sx]*\.|^[sx]+$/.test(line))
  const before = (dots < 0 ? early : early.slice(0, dots)).join('\n')
  return crashAtEndOf(before, script, settings) ?? loadErrorIn([before, ...without({ first: 0 })].join('\n'))
}

function loadErrorIn(stderr: string): Finding | undefined {
  const evidence = DID_NOT_LOAD.exec(stderr)?.slice(1).find(Boolean)
  return evidence ? { reason: 'not-built', evidence } : undefined
}

function crashAtEndOf(stderr: string, script: Script, { blindPatterns, tools }: ClassifySettings): Finding | undefined {
  const fatal = PYTHON_DIED.exec(stderr)?.[1]
  if (fatal && /\bin test\w*$/m.test(stderr)) return { reason: 'killed', evidence: fatal }
  const crash = crashIn({ stderr })
  if (!crash || ONE_LINER.test(crash.trace)) return undefined
  const isPython = crash.trace.startsWith('Traceback')
  if (isPython && !UNCAUGHT_IN_PYTHON.test(crash.trace)) return undefined
  const cause = errorCause(crash.trace, blindPatterns, tools)
  // Node hands a child's stderr on by default, so a test may well have started the program that died.
  const packageName = (IN_A_PACKAGE.exec(crash.trace) ?? THROWN_BY_A_PACKAGE.exec(stderr))?.[1] ?? ''
  const isOwn =
    !crash.trace.includes('\nNode.js v') ||
    PROVIDERS_REASONS.has(cause?.reason ?? '') ||
    OF_TESTS.test(crash.message) ||
    tools.some(({ calls }) => calls?.program.test(packageName))
  if (!isOwn && !script.hidesExits) return undefined
  if (cause) return { reason: cause.reason, evidence: cause.evidence }
  return incomplete(`A program of the script died, and its exit code was lost: ${crash.message}`)
}
