import type { BlindCase, FailedCase } from '../model/case.js'
import { isUnread, type Excerpt, type Observation } from '../model/observation.js'
import type { Reason } from '../model/reasons.js'
import type { Cause, Judgement, Result } from '../model/result.js'
import type { Entry, Survey } from './survey.js'

/** Whatever has an error that may name a place. */
export type Trouble = Entry<FailedCase | BlindCase>

/** The lines of a run's output that a reader needs, because no case tells why it ended as it did. */
export interface Quotation extends Trouble {
  item: BlindCase
  kind: Excerpt['kind']
  /** The cause that they explain. */
  reason: Reason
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

const LEAVES_TOTAL_UNKNOWN = new Set<Reason>([
  'not-built',
  'incomplete',
  'timeout',
  'killed',
  'unreadable-report',
  'job-cancelled',
])

/** The cause that keeps anyone from knowing how many tests there are, so that no share of them can be claimed. */
export const cutOffBy = ({ causes }: Judgement): Cause | undefined =>
  causes.find(({ reason }) => LEAVES_TOTAL_UNKNOWN.has(reason))

/** The command failed, and nothing that it printed or wrote was a result. */
export const failedBeforeTests = (observation: Observation): boolean =>
  isUnread(observation) &&
  !observation.run?.explainedBy.includes('empty') &&
  observation.run?.ending.kind === 'exit' &&
  observation.run.ending.code !== 0

export const blocksFor = ({ causes }: Judgement, reason: Reason): boolean =>
  causes.some(cause => cause.reason === reason && !cause.allowed)

export function quotationsOf({ judgement, observations }: Result, { unbuilt }: Survey): Quotation[] {
  const reasons = judgement.causes.filter(({ reason, allowed }) => !allowed && TOLD_BY_THE_LOG.has(reason))
  if (!reasons.length || observations[0].drill) return []
  const byText = new Map<string, Quotation>()
  for (const from of observations) {
    if (!from.run?.excerpt) continue
    const { kind, text, file, line } = from.run.excerpt
    // Some reports say only that the build failed, and the compiler's words are in the log.
    const lacksWords = (item: BlindCase): boolean => kind === 'errors' && !item.file && item.trace === item.message
    const cause = reasons.find(
      ({ reason, cases }) =>
        !cases || unbuilt.some(each => each.from === from && reason === 'not-built' && lacksWords(each.item)),
    )
    if (!cause || byText.has(text)) continue
    const item: BlindCase = {
      outcome: 'blind',
      reason: 'not-built',
      name: '',
      suite: '',
      message: '',
      trace: text,
      file,
      line,
    }
    byText.set(text, { item, from, times: 1, kind, reason: cause.reason })
  }
  return [...byText.values()].slice(0, MOST_QUOTATIONS)
}
