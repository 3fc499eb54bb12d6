import type { Attempt, Ending, Observation, Source } from '../../model/observation.js'
import { REASONS } from '../../model/reasons.js'
import { tallies } from '../bar.js'
import type { Context } from '../context.js'
import { entriesOf, type Entry } from '../survey.js'
import { duration, plural } from './numbers.js'

export function endingOf(ending: Ending, { prose }: Context): string {
  if (ending.kind === 'exit') return `exit code ${ending.code}`
  return ending.kind === 'signal' ? `signal ${prose(ending.signal)}` : `a timeout (limit ${duration(ending.seconds)})`
}

const STATES: Record<Source['state'], string> = {
  read: '',
  cached: 'cached',
  stale: 'stale, left out',
  unreadable: 'unreadable',
  confirms: 'the same cases as a report, not counted again',
}

/** Lines that a runner passed on or a test printed. `detail` says which. */
export const isInsideAnother = ({ path, state, counts, detail }: Source): boolean =>
  path === undefined && state === 'read' && !counts.total && !!detail

/** `3 passed, 1 failed`, and what became of the source if it was not simply counted. */
export function heldBy(source: Source): string {
  const { state, counts } = source
  if (isInsideAnother(source)) return 'no cases of its own'
  if (state !== 'read' && state !== 'cached') return STATES[state]
  return `${tallies(counts).join(', ') || 'no cases'}${state === 'cached' ? ` (${STATES.cached})` : ''}`
}

const attemptOf = ({ counts, reasons, seconds, waitedSeconds }: Attempt, index: number): string =>
  `Attempt ${index + 1}: ${tallies(counts).join(', ') || 'no cases'} in ${duration(seconds)} (${reasons.join(', ')}), ` +
  `then a wait of ${duration(waitedSeconds)}.`

export const attemptsOf = ({ attempts }: Observation): string[] =>
  attempts.length ? [...attempts.map(attemptOf), `Attempt ${attempts.length + 1} gave this result.`] : []

/** What the stand-in provider saw, and how the command took it. */
export function drillOf({ drill, run }: Observation, context: Context): string {
  if (!drill) return ''
  const outage = `"${REASONS[drill.reason].title.toLowerCase()}"`
  const calls = drill.calls
    ? `A stand-in provider answered ${plural(drill.calls, 'call')} with ${outage}.`
    : `A stand-in provider was ready to answer with ${outage}, and got 0 calls.`
  return run ? `${calls} The command ended with ${endingOf(run.ending, context)}.` : calls
}

/** Under a drill, the cases that passed although the provider was down. */
export function stayedGreen(observation: Observation): Entry[] {
  const passes = observation.drill?.calls ? observation.cases.filter(({ outcome }) => outcome === 'passed') : []
  return entriesOf(passes, observation)
}
