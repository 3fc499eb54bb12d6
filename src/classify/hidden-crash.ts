import type { Finding } from '../model/observation.js'
import type { Script } from '../read/console/script.js'
import { crashIn } from '../read/home-made/lines/ending.js'
import type { Output } from '../text/output.js'
import type { ClassifySettings } from './case-outcome.js'
import { errorCause } from './error-cause.js'
import { lastLines } from './uncaught.js'

/** A trace that was caught and logged starts in the function that caught it, not at the top of a file. */
const UNCAUGHT_IN_PYTHON = /^Traceback .*\n {2}File "(?:[^<].*, in <module>|<frozen runpy>.*)\n/
/** `python -c` and `node -e` try out whether something is installed. */
const ONE_LINER = /File "<string>", line \d+, in <module>|\[eval\]/
const MISSING_TESTS = /^Error: Cannot find module '.*[/\\._-](?:test|spec|eval)s?\.[cm]?[jt]s'$/
const PROVIDERS_REASONS = new Set(['credit', 'auth', 'rate-limit', 'unavailable'])

/** The uncaught error at the end of stderr, in a script that exited 0 all the same. No runner's result makes up for it. */
export function hiddenCrash(
  output: Output,
  script: Script,
  { blindPatterns, tools }: ClassifySettings,
): Finding | undefined {
  const stderr = lastLines(output.stderr).join('\n')
  const crash = crashIn({ stderr })
  if (!crash || ONE_LINER.test(crash.trace)) return undefined
  const isPython = crash.trace.startsWith('Traceback')
  if (isPython && !UNCAUGHT_IN_PYTHON.test(crash.trace)) return undefined
  const cause = errorCause(crash.trace, blindPatterns, tools)
  // Node hands a child's stderr on by default, so a test may well have started the program that died.
  const isOwn = isPython || PROVIDERS_REASONS.has(cause?.reason ?? '') || MISSING_TESTS.test(crash.message)
  if (!isOwn && !script.hidesExits) return undefined
  return cause
    ? { reason: cause.reason, evidence: cause.evidence }
    : { reason: 'incomplete', evidence: `A program of the script died, and its exit code was lost: ${crash.message}` }
}
