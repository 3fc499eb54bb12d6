import { splitBlind } from '../judge/allowances.js'
import type { RegressionCheck } from '../judge/regressed.js'
import type { Case } from '../model/case.js'
import type { Host } from '../model/host.js'
import { casesOf, withMore, type Observation, type Observations } from '../model/observation.js'
import type { Result } from '../model/result.js'
import { toNumber, type Share } from '../model/share.js'
import { createRedactor } from '../redact/redact.js'
import { loadBaseline, unlessAnotherGate, type Baseline } from '../results/baseline.js'
import { compare, ownPart } from '../results/compare.js'
import { seriesOf } from '../results/history/series.js'
import { Table } from '../results/history/table.js'
import { trendOf } from '../results/history/trend.js'
import type { Settings } from '../settings/settings.js'
import type { BaselineFor } from './observe/observe.js'

export type WithHistory = Omit<Result, 'name' | 'judgement'> & { check?: RegressionCheck }

/** What `baseline` names, read before the run and applied after it. */
export interface Earlier {
  baselineFor: BaselineFor
  compareWith: (seen: Observations) => Promise<WithHistory>
}

export async function loadEarlier(source: string, settings: Settings, host: Host): Promise<Earlier> {
  const loaded = await loadBaseline(source, settings, host)
  const applying = (current: Observation[]): Baseline =>
    source === 'cache' ? unlessAnotherGate(loaded, current) : loaded
  return {
    baselineFor(current) {
      const baseline = applying(current)
      return baseline.found ? ownPart(baseline.observations, current) : undefined
    },
    async compareWith(seen) {
      const baseline = applying(seen)
      const redact = createRedactor(host.env, host.masked)
      const table = new Table(baseline.found ? baseline.history : undefined, redact)
      table.runs.push(table.columnOf(seen))
      const check = settings.detectRegression && (await checkOf(table, seen, settings.detectRegression))
      const always = { check, regression: check?.regression, history: () => table.toKeep() }
      if (!baseline.found) {
        const observations = withMore(seen, { findings: baseline.finding ? [baseline.finding] : [] })
        return { ...always, observations, comparison: { compared: false, why: baseline.why } }
      }
      const trend = trendOf(table, splitBlind(seen, casesOf(seen).length, settings).allowed)
      return { ...always, observations: seen, comparison: compare(baseline.observations, seen, redact), trend }
    },
  }
}

/** The table's last column is this run. */
async function checkOf(table: Table, seen: Observations, drop: Share): Promise<RegressionCheck> {
  const { regressionOf, testLastRun } = await import('../judge/statistics/regression.js')
  const earlier = table.runs.slice(0, -1)
  // The judge asks again for each setting, to tell which of them changed the verdict.
  const answers = new Map<number, boolean>()
  return {
    regression: regressionOf(seriesOf(table.cases, table.runs), earlier.length, toNumber(drop)),
    isWorseIfFailed(lost) {
      const isWorse =
        answers.get(lost.length) ??
        testLastRun(seriesOf(table.cases, [...earlier, table.columnOf(seen, new Set<Case>(lost))])).isWorse
      answers.set(lost.length, isWorse)
      return isWorse
    },
  }
}
