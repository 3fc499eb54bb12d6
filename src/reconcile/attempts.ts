import { matchingLines, type Output } from '../text/output.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Report } from '../read/contents.js'
import type { ReadCase } from '../read/reading.js'
import { CaseIndex, isFlake, kindOf } from './case-index.js'

/**
 * A failure and a later pass of the same name are two cases, unless the runner marks a retry,
 * or the script exited 0, could not hide a failure, and its output does not report that failure.
 */
export function mergeAttempts(
  reports: Report[],
  runs: ConsoleRun[],
  output: Output,
  provesNoFailure: () => boolean,
): Report[] {
  const pairs = reports.flatMap(({ reading }) => reading.failedThenPassed ?? [])
  if (!pairs.length) return reports
  const seen = runs.flatMap(({ cases }) => cases)
  const flakes = new CaseIndex(seen.filter(isFlake))
  const passes = new Set(pairs.map(([, pass]) => pass))
  const retried = new Set<ReadCase>([...passes].filter(pass => flakes.take(pass)))

  if (provesNoFailure() && !seen.some(found => kindOf(found) === 'error')) {
    // A known runner's own summary has the last word. Any other console is searched for the name.
    const lines = runs.some(({ finished }) => finished) ? [] : matchingLines(output, /\bfail|\bnot ok\b|[✗✘✖❌]/i)
    const failing = namesIn(lines, new Set([...passes].map(({ name }) => name)))
    for (const pass of passes) {
      if (failing.has(pass.name)) retried.delete(pass)
      else retried.add(pass)
    }
  }
  const attempts = new Set<ReadCase>(pairs.filter(([, pass]) => retried.has(pass)).map(([failure]) => failure))
  return reports.map(({ path, reading }) => {
    if (!reading.failedThenPassed?.length) return { path, reading }
    const cases = reading.cases
      .filter(found => !attempts.has(found))
      .map(found => (retried.has(found) ? { ...found, flaky: true } : found))
    return { path, reading: { ...reading, cases } }
  })
}

/** The names that some line holds. Each place in a line is looked up, since trying each name on each line is quadratic. */
function namesIn(lines: Iterable<string>, names: Set<string>): Set<string> {
  const lengths = new Map<string, Set<number>>()
  for (const name of names)
    lengths.set(name.charAt(0), (lengths.get(name.charAt(0)) ?? new Set<number>()).add(name.length))
  const found = new Set<string>()
  for (const line of lines) {
    for (let at = 0; at < line.length; at++) {
      for (const length of lengths.get(line.charAt(at)) ?? []) {
        const piece = line.slice(at, at + length)
        if (names.has(piece)) found.add(piece)
      }
    }
  }
  return found
}
