import { completed, type FullCounts } from '../tally.js'
import type { CaseLine, Placed, SuiteLine, TotalLine } from './result-line.js'

export const isFailure = ({ verdict }: CaseLine): boolean => verdict === 'failed' || verdict === 'errored'

export const formOf = (line: Placed<CaseLine | SuiteLine | TotalLine>): string =>
  `${line.pipe} ${line.shape}${'isRecap' in line ? ' again' : ''}`

export function sumOf(lines: (SuiteLine | TotalLine)[]): FullCounts {
  const sum = { passed: 0, failed: 0, skipped: 0, total: 0 }
  for (const { tally } of lines) {
    const full = completed(tally)
    for (const key of ['passed', 'failed', 'skipped', 'total'] as const) sum[key] += full[key]
  }
  return sum
}

export const makesUp = (lines: CaseLine[], { passed, failed }: FullCounts): boolean =>
  lines.filter(isFailure).length === failed && lines.filter(({ verdict }) => verdict === 'passed').length === passed

export const agree = (one: FullCounts, other: FullCounts): boolean =>
  one.passed === other.passed && one.failed === other.failed
