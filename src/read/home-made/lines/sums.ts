import { completed, type FullTally } from '../tally.js'
import type { CaseLine, Placed, SuiteLine, TotalLine } from './result-line.js'

export const isFailure = ({ verdict }: CaseLine): boolean => verdict === 'failed' || verdict === 'errored'

export const formOf = ({ pipe, shape }: Placed<CaseLine | SuiteLine | TotalLine>): string => `${pipe} ${shape}`

export function sumOf(lines: (SuiteLine | TotalLine)[]): FullTally {
  const sum = { passed: 0, failed: 0, skipped: 0, total: 0 }
  for (const { tally } of lines) {
    const full = completed(tally)
    for (const key of ['passed', 'failed', 'skipped', 'total'] as const) sum[key] += full[key]
  }
  return sum
}

export const agree = (one: FullTally, other: FullTally): boolean =>
  one.passed === other.passed && one.failed === other.failed
