import type { Outcome } from '../model/case.js'
import { count } from '../model/counts.js'
import { isFailing, REASONS } from '../model/reasons.js'
import type { Result, Verdict } from '../model/result.js'
import { bar, tallies } from './bar.js'
import { FOREMOST, type Context } from './context.js'
import { headline } from './headline.js'
import { defuseCommands } from './quote.js'
import { casesIn } from './survey.js'
import { explanationOf, labelOf, legOf, namelessOf, placeText } from './wording/cases.js'
import { blindMeaning, causesByReason, remedyOf, subjectOf } from './wording/causes.js'
import { changesOf } from './wording/changes.js'
import { notesOf } from './wording/notes.js'
import { measuredOf, number, plural } from './wording/numbers.js'
import { ratesOf } from './wording/rates.js'
import { drillOf } from './wording/runs.js'

const STYLES = { bold: 1, skipped: 2, failed: 31, passed: 32, blind: 33 }
const TONES = { pass: 'passed', fail: 'failed', blind: 'blind' } satisfies Record<Verdict, Outcome>
const MARKS: Record<Outcome, string> = { passed: '✔', failed: '✖', blind: '▲', skipped: '-' }
/** Four shades, so that the bar reads without colour. */
const SHADES: Record<Outcome, string> = { passed: '█', failed: '▓', blind: '▒', skipped: '░' }
const MOST_OF_A_KIND = 5
const MESSAGE_LINES = 6

type Paint = (style: keyof typeof STYLES, text: string) => string

const item = (tone: Outcome, text: string, paint: Paint): string => `${paint(tone, MARKS[tone])} ${text}`

function some<Item>(items: Item[], show: (item: Item) => string): string[] {
  const rest = items.length - MOST_OF_A_KIND
  return [...items.slice(0, MOST_OF_A_KIND).map(show), rest > 0 ? `  … and ${number(rest)} more` : '']
}

function failures(result: Result, context: Context, paint: Paint): string[] {
  const { failed } = context.survey
  const shown = result.judgement.verdict === 'fail' && !result.observations[0].drill ? failed.slice(0, FOREMOST) : []
  const lines = shown.flatMap(failure => {
    const place = context.locate(failure)
    const name = [labelOf(failure, result, context), namelessOf(failure)].filter(Boolean).join(': ')
    return [
      item('failed', `${paint('bold', name)}${place ? `  ${context.line(placeText(place), 300)}` : ''}`, paint),
      ...explanationOf(failure.item, context, MESSAGE_LINES).map(line => `  ${paint('skipped', '│')} ${line}`),
    ]
  })
  const rest = shown.length && casesIn(failed) - casesIn(shown)
  return [...lines, rest ? `… and ${plural(rest, 'more failed case')}` : '']
}

const causes = (result: Result, context: Context, paint: Paint): string[] =>
  causesByReason(result).flatMap(group => {
    const [{ reason, cases }] = group
    const title = `${paint('bold', REASONS[reason].title)} (${reason})${cases ? `: ${plural(cases, 'case')}` : ''}`
    return [
      item(isFailing(reason) ? 'failed' : 'blind', title, paint),
      ...some(group, cause => {
        const shown = [context.line(subjectOf(cause), 160), context.line(cause.evidence, 300)]
        return `  ${paint('skipped', '│')} ${shown.filter(Boolean).join(': ')}`
      }),
      `  ${remedyOf(group[0], result, context)}.`,
    ]
  })

function requirements({ judgement, observations }: Result, context: Context, paint: Paint): string[] {
  const proofs = observations.flatMap(each => each.proofs).filter(({ holds }) => holds)
  return [
    ...some(judgement.weakSuites, ({ suite, verdict, counts }) => {
      const is = verdict === 'fail' ? 'is' : 'could be'
      return item(
        TONES[verdict],
        `${context.code(suite)} ${is} below \`min-suite-pass-rate\`: ${tallies(counts).join(', ')}`,
        paint,
      )
    }),
    // One that does not hold is among the causes.
    ...some(proofs, ({ setting, line, detail }) =>
      item('passed', `${setting}: ${context.line(line, 160)} (${context.line(detail, 300)})`, paint),
    ),
  ]
}

function asides(result: Result, context: Context): string[] {
  const [own, ...merged] = result.observations
  const green = own.drill?.calls ? own.cases.filter(({ outcome }) => outcome === 'passed') : []
  return [
    ...some(
      green.filter(({ name }) => name),
      each => `Stayed green: ${labelOf({ item: each, from: own, times: 1 }, result, context)}`,
    ),
    ...merged.map(leg => `Leg ${context.code(legOf(leg)) || 'with no name'}: ${measuredOf(count(leg.cases))}`),
    ...notesOf(result, context),
    changesOf(result, context),
  ].map(line => line && (line.startsWith(' ') ? line : `· ${line}`))
}

function verdict(result: Result, context: Context, paint: Paint): string[] {
  const { counts } = result.judgement
  const tone = TONES[result.judgement.verdict]
  const drawn = bar(counts, 30, (outcome, cells) => paint(outcome, SHADES[outcome].repeat(cells)))
  return [
    paint('bold', paint(tone, `${MARKS[tone]} ${headline(result)}`)),
    ...[
      drawn && `${drawn}  ${tallies(counts).join(', ')}`,
      blindMeaning(result),
      drillOf(result.observations[0], context),
      ...ratesOf(result.judgement),
    ].map(line => line && `  ${line}`),
  ]
}

function join(sections: string[][]): string {
  const text = sections.map(lines => lines.filter(Boolean).join('\n')).filter(Boolean)
  return defuseCommands(`\n${text.join('\n\n')}\n`)
}

const plain: Paint = (_, text) => text

/** The verdict comes last, where the eye rests once the command's output has scrolled by. */
export function renderTerminal(result: Result, context: Context, colour: boolean): string {
  const paint: Paint = colour ? (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m` : plain
  return join([failures, causes, requirements, asides, verdict].map(section => section(result, context, paint)))
}

/** The view for a step's log, where the annotations already give the failures and the causes. */
export const renderLog = (result: Result, context: Context): string =>
  join([verdict, requirements, asides].map(section => section(result, context, plain)))
