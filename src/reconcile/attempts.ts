import { matchingLines, type Output } from '../read/console/output.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { ReadCase, Reading } from '../read/reading.js'
import { CaseIndex, isFlake, kindOf } from './case-index.js'

/**
 * A failure and a later pass of the same name are two cases, unless the runner marks a retry,
 * or the command exited 0 and its output does not report that failure.
 */
export function mergeAttempts(reading: Reading, runs: ConsoleRun[], output: Output, exitedZero: boolean): Reading {
  const pairs = reading.failedThenPassed ?? []
  if (!pairs.length) return reading
  const seen = runs.flatMap(({ cases }) => cases)
  const flakes = new CaseIndex(seen.filter(isFlake))
  const passes = new Set(pairs.map(([, pass]) => pass))
  const retried = new Set<ReadCase>([...passes].filter(pass => flakes.take(pass)))

  if (exitedZero && !seen.some(found => kindOf(found) === 'error')) {
    for (const pass of passes) retried.add(pass)
    // A known runner's own summary has the last word. Any other console is searched for the name.
    for (const line of runs.some(({ finished }) => finished)
      ? []
      : matchingLines(output, /\bfail|\bnot ok\b|[✗✘✖❌]/i)) {
      for (const pass of retried) if (line.includes(pass.name)) retried.delete(pass)
    }
  }
  const attempts = new Set<ReadCase>(pairs.filter(([, pass]) => retried.has(pass)).map(([failure]) => failure))
  const cases = reading.cases.filter(found => !attempts.has(found))
  return { ...reading, cases: cases.map(found => (retried.has(found) ? { ...found, flaky: true } : found)) }
}
