import { cutOffBy } from '../../model/cut-off.js'
import { groupBy } from '../../model/group-by.js'
import { isUnread } from '../../model/observation.js'
import { REASONS } from '../../model/reasons.js'
import type { Cause, Result } from '../../model/result.js'
import type { Context } from '../context.js'
import type { Survey } from '../survey.js'
import { blocksFor, failedBeforeTests, leadingCause } from '../trouble.js'
import { assertLineFor } from './assert-line.js'
import { plural } from './numbers.js'

const UNREAD_OUTPUT =
  'Name a report in `reports`, print a line such as `3 passed, 0 failed`, or describe the lines in `line-pattern`.'

/** They share a reason, and are all allowed or all not. */
export type LikeCauses = [Cause, ...Cause[]]

/** The causes to show, by reason. A drill that passed caused its own outage, which needs no remedy. */
function causesByReason({ judgement, observations: [{ drill }] }: Result): LikeCauses[] {
  const ofCases = judgement.causes.filter(({ cases }) => cases)
  // Blind cases that account for an endpoint's losses have said it all.
  const repeatsCases = ({ inCases, cause, allowed }: Cause): boolean =>
    !!inCases && ofCases.some(each => each.reason === cause && each.allowed === allowed)
  const causes = judgement.causes.filter(cause => cause.reason !== drill?.reason && !repeatsCases(cause))
  // The legs of a matrix often find the same thing.
  const distinct = new Map(
    causes.map(cause => [[cause.reason, cause.allowed, cause.subject, cause.evidence].join('\n'), cause]),
  )
  return [...groupBy([...distinct.values()], ({ reason, allowed }) => `${reason} ${allowed}`).values()] as LikeCauses[]
}

/** The build errors to show in full. Where a report lacks the compiler's words, the log is quoted instead. */
export const buildErrorsOf = (
  { judgement, observations }: Result,
  { survey, quotations }: Context,
): Survey['unbuilt'] =>
  blocksFor(judgement, 'not-built') &&
  !observations[0].drill &&
  !quotations.some(({ cause }) => cause.reason === 'not-built' && cause.cases)
    ? survey.unbuilt
    : []

/** The causes that the build errors and the quoted log do not already tell. */
export function causesBesideErrors(result: Result, context: Context): LikeCauses[] {
  const areShown = buildErrorsOf(result, context).length > 0
  const isTold = ({ reason, cases, allowed, evidence, subject }: Cause): boolean =>
    (areShown && reason === 'not-built' && !!cases && !allowed) ||
    context.quotations.some(
      ({ cause, replacesCause }) => replacesCause && cause.evidence === evidence && cause.subject === subject,
    )
  return causesByReason(result).filter(group => !group.every(isTold))
}

/** `Out of credit (credit): 96 blind cases` */
export function titleOf(causes: LikeCauses): string {
  const [{ reason }] = causes
  const cases = causes.reduce((sum, cause) => sum + (cause.cases ?? 0), 0)
  return `${REASONS[reason].title} (${reason})${cases ? `: ${plural(cases, 'blind case')}` : ''}`
}

/** The evidence in plain text, after its subject unless it names that already. */
export function evidenceOf({ subject = '', evidence }: Cause, { line }: Context): string {
  return [evidence.includes(subject) ? '' : line(subject, 160), line(evidence, 600)].filter(Boolean).join(': ')
}

/** A setting as it would be typed: an input in a workflow, else a flag. */
function asTyped(setting: string, line: string, inWorkflow: boolean): string {
  const value = /^[\w-]+$/.test(line) ? line : `'${line.replaceAll("'", inWorkflow ? "''" : "'\\''")}'`
  return inWorkflow ? `${setting}: ${value}` : `--${setting} ${value}`
}

/** What to do, then the narrowest allowance if there is one: a sentence each. */
export function remediesOf(
  { reason, cause, allowed, allowLine }: Cause,
  { observations: [own] }: Result,
  { code }: Context,
): string[] {
  if (allowed) return ['Allowed by `allow-blind`.']
  const assertLine = reason === 'empty' && !own.cases.length ? assertLineFor(own) : undefined
  if (assertLine)
    return [`Only figures were found. To gate on one: ${code(asTyped('assert', assertLine, own.job !== ''), 400)}`]
  const remedy = reason === 'empty' && isUnread(own) ? UNREAD_OUTPUT : `${REASONS[cause ?? reason].remedy}.`
  return allowLine
    ? [remedy, `To accept it: ${code(asTyped('allow-blind', allowLine, own.job !== ''), 400)}`]
    : [remedy]
}

/** What a blind verdict means for the reader, in a sentence or two. */
export function blindMeaning({ judgement, observations: [own], unenforcedExit }: Result): string {
  const { verdict, blocks, counts } = judgement
  const first = leadingCause(judgement)
  if (verdict !== 'blind' || own.drill || (first?.reason === 'empty' && failedBeforeTests(own))) return ''
  const lostCalls = counts.passed && first?.cause ? 'Cases that pass without those answers prove little.' : ''
  // A build error, a crash or a hang may well be the code's own doing.
  const worth = counts.measured ? 'What was measured is not enough to pass.' : 'This run says nothing about the code.'
  return [
    first ? REASONS[first.cause ?? first.reason].meaning : '',
    cutOffBy(judgement) ? '' : lostCalls || worth,
    blocks || unenforcedExit ? '' : 'The settings allow that, so it does not block.',
  ]
    .filter(Boolean)
    .join(' ')
}

/** Said only where `enforce: false` makes a difference. */
export function enforcementOf({ judgement: { blocks }, unenforcedExit }: Result): string {
  if (unenforcedExit === undefined || blocks === (unenforcedExit !== 0)) return ''
  return blocks
    ? 'This run would block, but `enforce: false` lets it through.'
    : `With \`enforce: false\` the step still fails, as the command did (exit code ${unenforcedExit}).`
}
