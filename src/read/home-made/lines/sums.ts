import { sumOfTotals } from '../../console/totals.js'
import { completed, type FullCounts } from '../tally.js'
import type { CaseLine, Placed, SuiteLine, TotalLine } from './result-line.js'

export const isFailure = ({ verdict }: CaseLine): boolean => verdict === 'failed' || verdict === 'errored'

export const formOf = (line: Placed<CaseLine | SuiteLine | TotalLine>): string =>
  `${line.pipe} ${line.shape}${'isRecap' in line ? ' again' : ''}`

export function sumOf(lines: (SuiteLine | TotalLine)[]): FullCounts {
  const all = lines.map(({ tally }) => completed(tally))
  return { ...sumOfTotals(all), total: all.reduce((sum, { total }) => sum + total, 0) }
}

export const makesUp = (lines: CaseLine[], { passed, failed }: FullCounts): boolean =>
  lines.filter(isFailure).length === failed && lines.filter(({ verdict }) => verdict === 'passed').length === passed

export const agree = (one: FullCounts, other: FullCounts): boolean =>
  one.passed === other.passed && one.failed === other.failed
