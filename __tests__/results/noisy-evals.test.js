import { runsOf, seeded, TARGETS, UNCHANGED } from '../../bench/noisy-evals.js'
import { testLastRun } from '../../src/judge/statistics/regression.js'
import { seriesOf } from '../../src/results/history/series.js'
import { Table } from '../../src/results/history/table.js'
import { observation } from '../support/observations.js'

// Enough trials to catch a broken method. `npm run bench -- regressions` measures the rates.
const TRIALS = 20

function regressed(scene) {
  const random = seeded(1)
  return Array.from({ length: TRIALS }).filter(() => {
    const table = new Table()
    for (const cases of runsOf(scene, random)) table.runs.push(table.columnOf([observation(cases)]))
    return testLastRun(seriesOf(table.cases, table.runs)).isWorse
  }).length
}

test.each(['Five steady cases break', 'Every case 12% worse'])('is nearly always caught: %s', name => {
  expect(regressed(TARGETS[name])).toBeGreaterThanOrEqual(17)
})

test.each([
  '60 coin flips, 5 runs',
  '60 scores, 3 runs',
  'Repeats that always agree',
  'Five cases broke on main, last run',
  'Main became 12% worse, 6 runs ago',
])('is seldom an alarm: %s', name => expect(regressed(UNCHANGED[name])).toBeLessThanOrEqual(2))
