import { groupBy } from '../../model/group-by.js'
import { incomplete, type Finding } from '../../model/observation.js'
import { lineRunner } from '../../read/console/line-runner.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'
import { fillToTotals } from '../../read/console/totals.js'
import { unnamed, failedWhole, type ReadCase, type ReadFailure } from '../../read/reading.js'
import { explained, perlErrors, type PerlErrors } from '../tap/perl-errors.js'
import { RULES, type PerlScript, type ProveRun } from './lines.js'

/** Errors name the file in which they arose, which may be a module. Then only the order tells whose they are. */
function shareOut<Found extends ReadCase>(errors: Found[], scripts: Map<string, PerlScript>): Take<Found> {
  const byScript = groupBy(errors, ({ file = '' }) => (scripts.has(file) ? file : ''))
  return (script, most) => (byScript.get(script) ?? byScript.get('') ?? []).splice(0, most)
}

type Take<Found> = (script: string, most: number) => Found[]

function casesOf(script: PerlScript, takeFailures: Take<ReadFailure>, takeDeaths: Take<ReadCase>): ReadCase[] {
  const { name, stream, skipReason, problem } = script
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
  return isCrash ? cases.concat(failedWhole(name, { message, causeUnknown: true })) : cases
}

function resultsOf({ scripts: byName, total }: ProveRun['own'], errors: PerlErrors): Partial<ConsoleRun> {
  const scripts = [...byName.values()]
  const takeFailures = shareOut(errors.failures, byName)
  const takeDeaths = shareOut(errors.deaths, byName)
  const cases = scripts.flatMap(script =>
    casesOf(script, takeFailures, takeDeaths).map(found => ({
      ...found,
      suite: [...new Set([script.name, found.suite])].filter(Boolean).join(' > '),
    })),
  )
  const unlisted = scripts.reduce((left, { stream, problem }) => left - (problem?.ran ?? stream.points), total ?? 0)
  const findings = scripts.flatMap(({ name, problem }): Finding[] =>
    problem?.parseError && problem.ran > 0 ? [incomplete(`${name}: ${problem.parseError}`, name)] : [],
  )
  return {
    cases: cases.concat(unnamed(unlisted, { outcome: 'passed', name: '', suite: '' })),
    findings,
    hints: unlisted > 0 ? ['Without `-v`, prove counts skipped and todo tests as passed.'] : [],
  }
}

const signature = /^(?:Files=\d+, Tests=\d+, |(?:\[[\d:]+\] )?\S+\.t \.\.)/

export const prove: ConsoleReader = {
  signature,
  read(output) {
    const errors = perlErrors(output)
    return lineRunner({
      format: 'prove',
      exitCodes: { failure: [255] },
      signature,
      own: (): ProveRun['own'] => ({ scripts: new Map() }),
      countsWholes: true,
      rules: RULES,
      close: ({ own }) => resultsOf(own, errors),
    }).read(output)
  },
}
