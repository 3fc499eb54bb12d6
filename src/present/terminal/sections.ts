import { count } from '../../model/counts.js'
import { isFailing, REASONS } from '../../model/reasons.js'
import type { Result } from '../../model/result.js'
import { bar, tallies, isWorthDrawing } from '../bar.js'
import type { Context } from '../context.js'
import { headline } from '../headline.js'
import { casesIn } from '../survey.js'
import { answeredOf } from '../wording/calls.js'
import { failuresLead, legOf, nameOf, placeText } from '../wording/cases.js'
import {
  blindMeaning,
  causesBesideErrors,
  evidenceOf,
  remediesOf,
  titleOf,
  buildErrorsOf,
  enforcementOf,
} from '../wording/causes.js'
import { changesOf } from '../wording/changes.js'
import { explanationOf } from '../wording/explanation.js'
import { notesOf } from '../wording/notes.js'
import { number, plural } from '../wording/numbers.js'
import { quotationTitle, quotationLines } from '../wording/quotations.js'
import { ratesOf } from '../wording/rates.js'
import { drillOf, stayedGreen, isInsideAnother } from '../wording/runs.js'
import { testFileNotes } from '../wording/test-files.js'
import { historyOf, recordOf, regressionOf } from '../wording/trend.js'
import { MARKS, SHADES, TONES, type Paint } from './style.js'

/** Lines of the terminal view. Empty ones are dropped. */
export type Section = (result: Result, context: Context, paint: Paint) => string[]

const MOST_OF_A_KIND = 5
const MESSAGE_LINES = 8
const BAR_WIDTH = 30

const marked = (tone: keyof typeof MARKS, text: string, paint: Paint): string => `${paint(tone, MARKS[tone])} ${text}`
const quoted = (text: string, paint: Paint): string => `  ${paint('skipped', '│')} ${text}`

export function some<Item>(items: Item[], show: (item: Item) => string): string[] {
  const rest = items.length - MOST_OF_A_KIND
  return [...items.slice(0, MOST_OF_A_KIND).map(show), rest > 0 ? `  … and ${number(rest)} more` : '']
}

export const failures: Section = (result, context, paint) => {
  const { failed, foremost } = failuresLead(result) ? context.survey : { failed: [], foremost: [] }
  const lines = [...buildErrorsOf(result, context), ...foremost].flatMap(failure => {
    const place = context.locate(failure)
    const record = recordOf(failure)
    const where = place ? `  ${context.line(placeText(place), 300)}` : ''
    const label = failure.item.outcome === 'blind' ? `${REASONS['not-built'].title}: ` : ''
    return [
      marked('failed', paint('bold', label + nameOf(failure, result, context)) + where, paint),
      record && `  ${record}`,
      ...explanationOf(failure.item, context, MESSAGE_LINES).map(line => quoted(line, paint)),
      failure.alike ? `  and ${number(failure.alike)} more with this message` : '',
    ]
  })
  const rest = casesIn(failed) - casesIn(foremost)
  return [...lines, rest ? `… ${plural(rest, 'more failed case')} not shown` : '']
}

export const causes: Section = (result, context, paint) => [
  ...causesBesideErrors(result, context).flatMap(group => [
    marked(isFailing(group[0].reason) ? 'failed' : 'blind', paint('bold', titleOf(group)), paint),
    ...some(group, cause => quoted(evidenceOf(cause, context), paint)),
    ...remediesOf(group[0], result, context).map(remedy => `  ${remedy}`),
  ]),
  // The end of the log is just above, unless it is another leg's.
  ...context.quotations
    .filter(({ replacesCause, kind, from }) => replacesCause || kind === 'errors' || from !== result.observations[0])
    .flatMap(quotation => [
      marked('failed', paint('bold', `${quotationTitle(quotation, result, context)}:`), paint),
      ...quotationLines(quotation, context).map(line => quoted(line, paint)),
    ]),
]

export const requirements: Section = ({ judgement, observations }, { code, line }, paint) => [
  ...some(judgement.weakSuites, ({ suite, verdict, counts }) => {
    const below = `${verdict === 'fail' ? 'is' : 'could be'} below \`min-suite-pass-rate\``
    return marked(TONES[verdict], `The suite ${code(suite)} ${below}: ${tallies(counts).join(', ')}`, paint)
  }),
  // A proof that does not hold is among the causes.
  ...some(
    observations.flatMap(each => each.proofs).filter(({ holds }) => holds),
    proof => marked('passed', `${code(`${proof.setting}: ${proof.line}`)} holds: ${line(proof.detail, 300)}`, paint),
  ),
]

export const notes: Section = (result, context) => {
  const [own, ...merged] = result.observations
  const all = own.sources.filter(({ state }) => state === 'read' || state === 'cached')
  const inner = all.some(source => !isInsideAnother(source)) ? all.filter(isInsideAnother) : []
  const read = inner.length ? all.filter(source => !isInsideAnother(source)) : all
  const innerFormats = context.line([...new Set(inner.map(({ format }) => format))].join(', '), 300)
  const bullet = (text: string): string => text && `· ${text}`
  return [
    ...some(read, source => {
      const { path, format, detail } = source
      const inside =
        innerFormats && source === read[0] ? ` (inside the run, and not counted apart: ${innerFormats})` : ''
      const how = context.line(detail ? `${format}, ${detail}` : format, 300)
      return bullet(`Read ${path === undefined ? 'the console' : context.code(path)}: ${how}${inside}`)
    }),
    ...some(stayedGreen(own), entry => bullet(`Stayed green: ${nameOf(entry, result, context)}`)),
    ...merged.map(leg => {
      const name = context.code(legOf(leg)) || 'A merged result'
      return bullet(`${name}: ${tallies(count(leg.cases)).join(', ') || 'no cases'}`)
    }),
    ...[...testFileNotes(result, context), ...notesOf(result, context), changesOf(result, context)].map(bullet),
    ...historyOf(result, context).map(bullet),
  ]
}

export const verdict: Section = (result, context, paint) => {
  const { counts } = result.judgement
  const tone = TONES[result.judgement.verdict]
  const drawn =
    isWorthDrawing(result.judgement) &&
    bar(counts, BAR_WIDTH, (outcome, cells) => paint(outcome, SHADES[outcome].repeat(cells)))
  return [
    paint('bold', paint(tone, `${MARKS[tone]} ${headline(result)}`)),
    ...[
      [drawn, tallies(counts).join(', ')].filter(Boolean).join('  '),
      blindMeaning(result),
      answeredOf(result),
      enforcementOf(result),
      drillOf(result.observations[0], context),
      ...ratesOf(result),
      ...regressionOf(result),
    ].map(line => line && `  ${line}`),
  ]
}
