import type { Observation } from '../../model/observation.js'
import type { Result } from '../../model/result.js'
import type { Context } from '../context.js'
import type { SourcePlace } from '../locate/locator.js'
import type { Entry } from '../survey.js'
import { plural } from './numbers.js'

export const legOf = ({ job, leg }: Observation): string => (job && leg ? `${job} (${leg})` : job || leg)

/** `suite › name`, or how many cases there are where they have no names. `wrap` escapes the foreign part. */
export function nameOf(
  { item: { suite, name, whole }, from, times }: Entry,
  { observations: [own] }: Result,
  { line }: Context,
  wrap = (text: string): string => text,
): string {
  const path = [name.includes(suite) ? '' : line(suite, 80), line(name, 160)].filter(Boolean).join(' › ')
  // The same test on two legs is two cases.
  const leg = from !== own && from.leg ? `[${line(from.leg, 60)}]` : ''
  const nameless = name || (whole && suite) ? '' : `${plural(times, 'case')} known only from totals`
  return [wrap(`${path} ${leg}`.trim()), nameless].filter(Boolean).join(': ')
}

/** Whether the failures are what the verdict is about. If not, the views keep them in the background. */
export const failuresLead = ({ judgement, observations: [{ drill }] }: Result): boolean =>
  judgement.verdict === 'fail' && !drill

export const placeText = ({ file, line }: SourcePlace): string => (line ? `${file}:${line}` : file)
