import { groupBy } from '../../model/group-by.js'
import { REASONS } from '../../model/reasons.js'
import type { Result } from '../../model/result.js'
import type { Context } from '../context.js'
import { codeSpan } from '../quote.js'
import { casesIn, type Entry } from '../survey.js'
import { watchNotes } from './calls.js'
import { nameOf } from './cases.js'
import { number, plural } from './numbers.js'
import { attemptsOf } from './runs.js'

export const NAMED = 3
const MOST_OF_A_KIND = 5

/** `: a, b, c and 4 more`, or nothing if none of them has a name. */
export function naming<Item>(items: Item[], show: (item: Item) => string, total = items.length): string {
  const names = items.slice(0, NAMED).map(show).filter(Boolean)
  if (!names.length) return ''
  return `: ${names.join(', ')}${total > names.length ? ` and ${number(total - names.length)} more` : ''}`
}

function aboutCases(result: Result, context: Context): string[] {
  const { flaky, assertionFree, suites } = context.survey
  const cases = (entries: Entry[], what: string): string =>
    entries.length
      ? `${plural(casesIn(entries), 'case')} ${what}${naming(entries, entry => (entry.item.name ? nameOf(entry, result, context, codeSpan) : ''), casesIn(entries))}.`
      : ''
  // Passes that are known only from totals may belong to any suite.
  const arePlaced = !suites.some(({ suite, counts }) => !suite && counts.measured)
  const unmeasured =
    result.judgement.counts.measured && arePlaced
      ? suites.filter(({ suite, counts }) => suite && !counts.measured && !counts.blind)
      : []
  const deselected = result.observations.reduce((sum, each) => sum + each.deselected, 0)
  return [
    unmeasured.length
      ? `${plural(unmeasured.length, 'suite')} measured nothing${naming(unmeasured, ({ suite }) => context.code(suite))}.`
      : '',
    cases(flaky, 'passed only on a retry (flaky)'),
    cases(assertionFree, 'made no assertion'),
    deselected
      ? `The runner deselected ${plural(deselected, 'test')}, which ${deselected > 1 ? 'are' : 'is'} not counted.`
      : '',
  ]
}

function aboutEvidence({ observations, judgement }: Result, { code, prose, quotations }: Context): string[] {
  const isQuoted = (line: string): boolean =>
    quotations.some(({ item }) => item.trace?.includes(line)) ||
    judgement.causes.some(({ evidence }) => evidence === line)
  const sources = observations.flatMap(each => each.sources)
  const stale = sources.filter(({ state }) => state === 'stale')
  const cached = sources.filter(({ state }) => state === 'cached').reduce((sum, { counts }) => sum + counts.total, 0)
  const unquoted = observations.flatMap(each => each.warnings).filter(({ evidence }) => !isQuoted(evidence))
  const warnings = [...groupBy(unquoted, ({ reason }) => reason)].map(([reason, alike]) => {
    const times = alike.reduce((sum, each) => sum + each.times, 0)
    return `${REASONS[reason].title.toLowerCase()}${times > 1 ? `, ${number(times)} times` : ''} (${code(alike[0]?.evidence ?? '', 120)})`
  })
  const hints = [...new Set(observations.flatMap(each => each.hints))]
  return [
    warnings.length
      ? `Also in the log, outside any case and without effect on the verdict: ${warnings.join('; ')}.`
      : '',
    stale.length
      ? `Left out ${plural(stale.length, 'stale file')} that this run did not write${naming(stale, ({ path = '' }) => code(path))}.`
      : '',
    cached ? `The build tool reused a cached result for ${plural(cached, 'case')}.` : '',
    ...hints.slice(0, MOST_OF_A_KIND).map(prose),
  ]
}

function aboutCalls(result: Result, context: Context): string[] {
  const green = result.observations.flatMap(({ calls }) => calls?.stayedGreen ?? [])
  return [
    green.length
      ? `${plural(green.length, 'test')} stayed green on a lost call${naming(green, name => context.code(name))}.`
      : '',
    ...watchNotes(result, context),
  ]
}

/** Whatever else a reader should know before trusting the verdict, a line each. */
export function notesOf(result: Result, context: Context): string[] {
  const { changedBy, exitWaived } = result.judgement
  const notes = [
    changedBy.length ? `The result would differ without ${changedBy.map(codeSpan).join(', ')}.` : '',
    exitWaived ? 'A non-zero exit was let through, so later commands in the script may not have run.' : '',
    ...attemptsOf(result.observations[0]),
    ...aboutCalls(result, context),
    ...aboutCases(result, context),
    ...aboutEvidence(result, context),
  ]
  return [...new Set(notes)].filter(Boolean)
}
