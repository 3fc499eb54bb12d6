import type { BlindCase } from '../../model/case.js'
import { groupBy } from '../../model/group-by.js'
import { LETTERS, type CaseRecord, type Change, type PastRun, type Trend } from '../../model/history.js'
import { hasPassed, isMeasured, scaleOf, type ScoreRange } from './series.js'
import { nameOf, type Table, type Trials } from './table.js'

/** A case that used to fail is steady again after this many passes. */
const STEADY_PASSES = 3

/** What the table, whose last column is this run, says of it. `allowed` are its allowed blind cases. */
export function trendOf(table: Table, allowed: BlindCase[]): Trend {
  const { runs } = table
  const scale = scaleOf(runs)
  const lastTwo = runs.slice(-2)
  const hasJustFailed = (row: number): boolean => lastTwo.some(({ outcomes }) => outcomes[row] === LETTERS.failed)
  return {
    scale: scale && scale.span,
    levels: runs.flatMap(run => levelOf(run, scale) ?? []),
    records: table.casesWhere(hasJustFailed).flatMap(trials => recordOf(trials, runs) ?? []),
    hidden: [...groupBy(allowed, ({ reason }) => reason)].flatMap(([reason, cases]) => {
      const streaks = cases.map(found => streakOf(found, table))
      const longest = streaks.reduce((most, streak) => Math.max(most, streak))
      return longest > 1 ? [{ reason, cases: streaks.filter(streak => streak === longest).length, runs: longest }] : []
    }),
    scorers: changesIn(runs.map(({ scorers }) => scorers)),
    spent: changesIn(runs.map(({ spent }) => spent)),
  }
}

function levelOf({ outcomes, scores, unnamed }: PastRun, scale: ScoreRange | undefined): number | undefined {
  const scored = scale ? (scores ?? []).filter(score => typeof score === 'number') : []
  if (scale) return scored.length ? scored.reduce((sum, score) => sum + score) / scored.length : undefined
  let { passed, failed } = unnamed
  for (const letter of outcomes) {
    passed += Number(hasPassed(letter))
    failed += Number(letter === LETTERS.failed)
  }
  return passed + failed ? passed / (passed + failed) : undefined
}

/** Whether every measured trial passed. Absent if none was measured. */
function passedIn(run: PastRun | undefined, rows: number[]): boolean | undefined {
  const outcomes = run?.outcomes ?? ''
  if (!rows.some(row => isMeasured(outcomes[row]))) return undefined
  return !rows.some(row => outcomes[row] === LETTERS.failed)
}

function recordOf({ suite, name, rows }: Trials, runs: PastRun[]): CaseRecord | undefined {
  const [before, now] = [passedIn(runs.at(-2), rows), passedIn(runs.at(-1), rows)]
  if (now === undefined || (now && before !== false)) return undefined
  const earlier = runs.slice(0, -1)
  const passes = earlier.flatMap(run => passedIn(run, rows) ?? [])
  const turns = passes.filter((passed, run) => run > 0 && passed !== passes[run - 1]).length
  const hasJustMended = turns === 1 && passes.at(-1) === true && passes.slice(-STEADY_PASSES).includes(false)
  const isFlaky =
    turns > 1 || hasJustMended || earlier.some(({ outcomes }) => rows.some(row => outcomes[row] === LETTERS.flaky))
  if (!passes.length || (now && isFlaky)) return undefined
  const state = now ? 'mended' : isFlaky ? 'flaky' : passes.at(-1) ? 'broke' : 'failing'
  return { suite, name, state, passed: passes.filter(Boolean).length, runs: passes.length }
}

/** For how many runs in a row the case has been blind. */
function streakOf(found: BlindCase, table: Table): number {
  const rows = table.rowsOf(found.suite, nameOf(found))
  const wasSeen = ({ outcomes, unnamed }: PastRun): boolean =>
    rows ? !rows.some(row => outcomes[row] === LETTERS.blind) : unnamed.blind === 0
  return table.runs.length - 1 - table.runs.findLastIndex(wasSeen)
}

function changesIn(runs: [name: string, value: number][][]): Change[] {
  const earlier = groupBy(runs.slice(0, -1).flat(), ([name]) => name)
  return (runs.at(-1) ?? []).flatMap(([name, after]) => {
    const values = earlier.get(name)
    return values ? [{ name, before: values.reduce((sum, [, value]) => sum + value, 0) / values.length, after }] : []
  })
}
