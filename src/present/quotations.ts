import type { BlindCase } from '../model/case.js'
import type { Excerpt, Observation } from '../model/observation.js'
import type { Reason } from '../model/reasons.js'
import type { Cause, Result } from '../model/result.js'
import type { Survey } from './survey.js'
import { failedBeforeTests, type Trouble } from './trouble.js'

/** The lines of a run's output that a reader needs, because no case tells why it ended as it did. */
export interface Quotation extends Trouble {
  /** A stand-in whose trace is the lines, so that they are placed as a build error is. */
  item: BlindCase
  kind: Excerpt['kind']
  cause: Cause
  /** The lines say all that the cause would, and stand in its place. */
  replacesCause: boolean
}

const MOST_QUOTATIONS = 3

const TOLD_BY_THE_LOG = new Set<Reason>([
  'unexplained-exit',
  'not-built',
  'incomplete',
  'timeout',
  'killed',
  'empty',
  'no-report',
  'stale-report',
  'unreadable-report',
])

/** The first of `causes` that this run's log may explain. */
function causeIn(from: Observation, causes: Cause[], { unbuilt }: Survey): Cause | undefined {
  const ownErrors = unbuilt.filter(each => each.from === from).map(({ item }) => item)
  // Some reports say only that the build failed, and the compiler's words are in the log.
  const lacksWords =
    from.run?.excerpt?.kind === 'errors' && ownErrors.some(({ file, trace, message }) => !file && trace === message)
  return causes.find(({ reason, cases, subject, evidence }) => {
    if (ownErrors.length && reason !== 'unexplained-exit') return lacksWords && reason === 'not-built'
    return !cases && (subject === from.job || from.findings.some(finding => finding.evidence === evidence))
  })
}

export function quotationsOf({ judgement, observations }: Result, survey: Survey): Quotation[] {
  const causes = judgement.causes.filter(({ reason, allowed }) => !allowed && TOLD_BY_THE_LOG.has(reason))
  if (!causes.length || observations[0].drill) return []
  const byText = new Map<string, Quotation>()
  for (const from of observations) {
    const excerpt = from.run?.excerpt
    const cause = excerpt && causeIn(from, causes, survey)
    if (!cause || byText.has(excerpt.text)) continue
    const { kind, text: trace, file, line } = excerpt
    const { reason } = cause
    byText.set(trace, {
      item: { outcome: 'blind', reason: 'not-built', name: '', suite: '', message: '', trace, file, line },
      from,
      times: 1,
      kind,
      cause,
      replacesCause:
        reason === 'unexplained-exit' || reason === 'not-built' || (reason === 'empty' && failedBeforeTests(from)),
    })
  }
  return [...byText.values()].slice(0, MOST_QUOTATIONS)
}

/** A path at the end of a log may be any warning's, unless the log ends in a build error. */
export const namesPlace = ({ kind, cause }: Quotation): boolean => kind === 'errors' || cause.reason === 'not-built'
