import { groupBy } from '../../model/group-by.js'
import type { Finding } from '../../model/observation.js'
import { lines, type Output } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'
import { fillToTotals } from '../../read/console/totals.js'
import { unnamed, type ReadCase, type ReadFailure } from '../../read/reading.js'
import { explained, perlErrors, type PerlErrors } from '../tap/perl-errors.js'
import { printedIn, type Printed, type Script } from './lines.js'

/** Errors name the file in which they arose, which may be a module. Then only the order tells whose they are. */
function shareOut<Found extends ReadCase>(errors: Found[], { scripts }: Printed): Take<Found> {
  const byScript = groupBy(errors, ({ file = '' }) => (scripts.has(file) ? file : ''))
  return (script, most) => (byScript.get(script) ?? byScript.get('') ?? []).splice(0, most)
}

type Take<Found> = (script: string, most: number) => Found[]

function casesOf(
  { name, stream, skipReason, problem }: Script,
  takeFailures: Take<ReadFailure>,
  takeDeaths: Take<ReadCase>,
): ReadCase[] {
  if (skipReason !== undefined) return [{ outcome: 'skipped', name, suite: name, whole: true, message: skipReason }]
  const listed = stream.end().cases
  if (!problem) return listed
  const { ran, failed, status, ending, parseError } = problem
  const failures = takeFailures(name, listed.length > 0 ? Infinity : failed)
  const cases =
    listed.length > 0 ? explained(listed, failures) : fillToTotals(failures, { passed: ran - failed, failed })
  if (status === 0 || (failed > 0 && !parseError)) return cases
  const [death] = ending.startsWith('Signal') ? [] : takeDeaths(name, 1)
  if (death) return cases.concat({ ...death, name })
  const isCrash = ending.startsWith('Signal') || !parseError || ran === 0
  const message = `The script ended with ${ending.replace('exited', 'exit code').replace('Signal: ', `signal ${status % 128}: SIG`) || `wait status ${status}`}`
  return isCrash
    ? cases.concat({ outcome: 'failed', name, suite: '', whole: true, message, causeUnknown: true })
    : cases
}

function runOf(printed: Printed, errors: PerlErrors): ConsoleRun {
  const { span, total } = printed
  const scripts = [...printed.scripts.values()]
  const takeFailures = shareOut(errors.failures, printed)
  const takeDeaths = shareOut(errors.deaths, printed)
  const cases = scripts.flatMap(script =>
    casesOf(script, takeFailures, takeDeaths).map(found => ({
      ...found,
      suite: [...new Set([script.name, found.suite])].filter(Boolean).join(' > '),
    })),
  )
  const unlisted = scripts.reduce((left, { stream, problem }) => left - (problem?.ran ?? stream.points), total ?? 0)
  const findings = scripts.flatMap(({ name, problem }): Finding[] =>
    problem?.parseError && problem.ran > 0
      ? [{ reason: 'incomplete', evidence: `${name}: ${problem.parseError}`, subject: name }]
      : [],
  )
  return {
    format: 'prove',
    cases: cases.concat(unnamed(unlisted, { outcome: 'passed', name: '', suite: '' })),
    findings,
    finished: total !== undefined,
    spans: [span],
    exitCodes: { failure: [255] },
    hints: unlisted > 0 ? ['Without `-v`, prove counts skipped and todo tests as passed.'] : [],
  }
}

function read(output: Output): ConsoleRun[] {
  const errors = perlErrors(output)
  // Any script may print a name, dots and `ok`, so without totals it takes a Perl test file to be sure.
  return printedIn(lines(output, ['stdout']))
    .filter(({ total, scripts }) => total !== undefined || [...scripts.keys()].every(name => name.endsWith('.t')))
    .map(printed => runOf(printed, errors))
}

export const prove: ConsoleReader = { signature: /^(?:Files=\d+, Tests=\d+, |(?:\[[\d:]+\] )?\S+\.t \.\.)/, read }
