import type { CaseRecord, Change, Trend } from '../../model/history.js'
import type { Result } from '../../model/result.js'
import type { Context } from '../context.js'
import type { Failure } from '../survey.js'
import { decimal, number, percentage, plural } from './numbers.js'

const BARS = '▁▂▃▄▅▆▇█'

/** A share of the whole scale, as a pass rate or on the scores' own scale. */
export const levelOf = (share: number, scale: number | undefined): string =>
  scale ? decimal(Number((share * scale).toPrecision(3))) : percentage(share)

const distance = (share: number, scale: number | undefined): string =>
  // Equal means differ in their last digits.
  String(Number(scale ? (Number(share.toFixed(6)) * scale).toPrecision(2) : (share * 100).toFixed(1)))

const signed = (amount: string): string => (amount === '0' ? amount : `+${amount}`.replace('+-', '−'))

const unitOf = (scale: number | undefined): string => (scale ? '' : ' points')

const shift = (share: number, scale: number | undefined): string => signed(distance(share, scale))

export const changeOf = ({ before, after }: Omit<Change, 'name'>, scale: number | undefined): string =>
  shift(after - before, scale) + unitOf(scale)

/** Cost and tokens move by a factor. */
export const growthOf = ({ before, after }: Change): string =>
  before > 0 ? `${signed(String(Math.round((after / before - 1) * 100)))}%` : ''

/** The change with its interval, and what the run could have seen. */
export function regressionOf({ regression, trend, judgement }: Result): string[] {
  if (!regression?.change) return []
  const { change, runs, cases, smallestDrop, outdatedRuns } = regression
  const scale = trend?.scale
  const [low, high] = [-change.margin, change.margin].map(off => shift(change.after - change.before + off, scale))
  const smallest = smallestDrop === undefined ? '' : distance(Math.max(smallestDrop, 0.001), scale)
  return [
    `${scale ? 'Score' : 'Pass rate'} ${levelOf(change.after, scale)}, against ${levelOf(change.before, scale)} in ${plural(runs, 'earlier run')} of the same ${plural(cases, 'case')}: ` +
      `${changeOf(change, scale)} (95% interval ${low ?? ''} to ${high ?? ''}).`,
    smallest ? `The smallest drop that this run could have seen is about ${smallest}${unitOf(scale)}.` : '',
    outdatedRuns
      ? `The default branch seems to have become worse itself, so ${plural(outdatedRuns, 'run')} from before that no longer ${outdatedRuns > 1 ? 'count' : 'counts'}.`
      : '',
    judgement.couldHideRegression ? 'Had the blind cases failed, this run would have regressed.' : '',
  ].filter(Boolean)
}

/** Empty where there is no movement to draw. */
export function sparklineOf({ levels, scale }: Trend): string {
  const [low, high] = [Math.min(...levels), Math.max(...levels)]
  const shown = (level: number): string => (scale ? levelOf(level, 1) : percentage(level))
  if (levels.length < 3 || shown(low) === shown(high)) return ''
  const bars = levels.map(level => BARS.charAt(Math.round(((level - low) / (high - low)) * (BARS.length - 1)))).join('')
  return `Trend of the last ${levels.length} runs, this one last: \`${bars}\` (${shown(low)} to ${shown(high)}).`
}

export const STATES: Record<CaseRecord['state'], string> = {
  broke: 'broke',
  flaky: 'flaky on the default branch',
  failing: 'already failing on the default branch',
  mended: 'mended',
}

export const passesOf = ({ passed, runs }: CaseRecord): string => `passed ${passed} of the last ${runs}`

/** What the earlier runs say of a failed case. Empty if they did not measure it. */
export const recordOf = ({ record }: Pick<Failure, 'record'>): string =>
  record ? `${STATES[record.state]}, ${passesOf(record)}` : ''

export const hiddenBy = ({ hidden }: Trend): string[] =>
  hidden.map(
    ({ reason, cases, runs }) =>
      `Allowing \`${reason}\` has hidden the same ${cases > 1 ? `${number(cases)} cases` : 'case'} for ${runs} runs in a row.`,
  )

const MOST_CHANGES = 5

export const amountOf = (value: number): string => (value >= 100 ? number(Math.round(value)) : decimal(value))

export const worstFirst = (changes: Change[]): Change[] =>
  changes.toSorted((a, b) => a.after - a.before - (b.after - b.before))

/** The terminal's lines for what the summary sets out in tables. */
export function historyOf({ trend, regression }: Result, { code }: Context): string[] {
  if (!trend) return []
  function list(title: string, changes: Change[], show: (change: Change) => string): string {
    const shown = changes.slice(0, MOST_CHANGES).map(change => `${code(change.name)} ${show(change)}`)
    return regression && shown.length
      ? `${title}: ${shown.join(', ')}${changes.length > MOST_CHANGES ? ', …' : ''}.`
      : ''
  }
  const suites = regression?.suites ?? []
  const mended = trend.records.filter(({ state }) => state === 'mended').length
  return [
    list('Suites, the worst first', worstFirst(suites.length > 1 ? suites : []), change =>
      changeOf(change, trend.scale),
    ),
    list('Scorers', worstFirst(trend.scorers), change => changeOf(change, 1)),
    list('Spent', trend.spent, change => `${amountOf(change.after)} (${growthOf(change) || 'none before'})`),
    mended ? `${plural(mended, 'case')} mended.` : '',
    sparklineOf(trend),
    ...hiddenBy(trend),
  ]
}
