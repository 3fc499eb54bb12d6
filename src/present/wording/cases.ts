import type { FailedCase } from '../../model/case.js'
import type { Observation } from '../../model/observation.js'
import type { Result } from '../../model/result.js'
import type { Context } from '../context.js'
import { isLibraryFrame } from '../locate/library.js'
import type { Place } from '../locate/locator.js'
import type { Entry } from '../survey.js'
import { plural } from './numbers.js'

export const legOf = ({ job, leg }: Observation): string => (job && leg ? `${job} (${leg})` : job || leg)

/** `suite › name` in plain text, redacted. Empty for a case that has neither. */
export function labelOf(
  { item: { suite, name }, from }: Entry,
  { observations: [own] }: Result,
  { line }: Context,
): string {
  const label = [name.includes(suite) ? '' : line(suite, 80), line(name, 160)].filter(Boolean).join(' › ')
  // The same test on two legs is two cases.
  const leg = from === own ? '' : line(from.leg, 60)
  return leg && label ? `${label} [${leg}]` : label
}

/** What stands in for the names of cases that are known only from totals. Empty for a named case. */
export const namelessOf = ({ item, times }: Entry): string =>
  item.name || (item.whole && item.suite) ? '' : `${plural(times, 'case')} that the output does not name`

export const placeText = ({ file, line }: Place): string => (line ? `${file}:${line}` : file)

/** Why a case failed: its message, and whatever the trace adds to it apart from other people's frames. */
export function explanationOf({ message, trace = '' }: FailedCase, { lines }: Context, maxLines: number): string[] {
  const text = trace.includes(message.trim()) ? trace : `${message}\n${trace}`
  return lines(text, maxLines, line => !isLibraryFrame(line))
}
