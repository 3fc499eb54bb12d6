import { groupBy } from '../../model/group-by.js'
import { isUnread } from '../../model/observation.js'
import { REASONS } from '../../model/reasons.js'
import type { Cause, Result } from '../../model/result.js'
import type { Context } from '../context.js'
import { assertLineFor } from './assert-line.js'
import { plural } from './numbers.js'

const UNREAD_OUTPUT =
  'Name a report in `reports`, print a line such as `3 passed, 0 failed`, or describe the lines in `line-pattern`.'

/** The causes to show, by reason. A drill that passed caused its own outage, which needs no remedy. */
export function causesByReason({ judgement, observations: [{ drill }] }: Result): [Cause, ...Cause[]][] {
  const ofCases = judgement.causes.filter(({ cases }) => cases)
  // Blind cases that account for an endpoint's losses have said it all.
  const repeatsCases = ({ inCases, cause, allowed }: Cause): boolean =>
    !!inCases && ofCases.some(each => each.reason === cause && each.allowed === allowed)
  const causes = judgement.causes.filter(cause => cause.reason !== drill?.reason && !repeatsCases(cause))
  return [...groupBy(causes, ({ reason, allowed }) => `${reason} ${allowed}`).values()] as [Cause, ...Cause[]][]
}

/** `Out of credit (credit): 96 blind cases` */
export function titleOf(causes: [Cause, ...Cause[]]): string {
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
export function blindMeaning({
  judgement: { verdict, blocks, counts, causes },
  observations: [{ drill }],
}: Result): string {
  if (verdict !== 'blind' || drill) return ''
  const [first] = causes
  return [
    first ? REASONS[first.cause ?? first.reason].meaning : '',
    counts.measured ? 'What was measured is not enough to pass.' : 'This run says nothing about the code.',
    blocks ? '' : 'The settings allow that, so it does not block.',
  ]
    .filter(Boolean)
    .join(' ')
}
