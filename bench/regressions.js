// `detect-regression` on simulated evals, through the built command line. TRIALS sets the runs in each row.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ENTRY_POINTS, inFolder, median, row, shown, table } from './measure.js'
import { mixed, runsOf, scores, seeded, TARGETS, UNCHANGED } from './noisy-evals.js'

const INPUTS = { reports: 'now.json', baseline: 'runs/*.json', 'detect-regression': '10%' }

/** Gives a function that writes runs as result files, in the shape that the tool itself wrote. */
async function writerIn(folder) {
  mkdirSync(join(folder, 'runs'))
  await ENTRY_POINTS.cli({ run: 'echo 1 passed, 0 failed', 'result-file': 'shape.json' }, folder)
  const shape = JSON.parse(readFileSync(join(folder, 'shape.json'), 'utf8'))
  return runs =>
    runs.forEach((cases, run) => {
      const path = run < runs.length - 1 ? `runs/${run + 1}.json` : 'now.json'
      writeFileSync(
        join(folder, path),
        JSON.stringify({ ...shape, observations: [{ ...shape.observations[0], cases }] }),
      )
    })
}

async function simulate(scene, trials, folder) {
  const write = await writerIn(folder)
  const random = seeded(2027)
  const tally = { regressed: 0, underpowered: 0, other: 0 }
  for (let trial = 0; trial < trials; trial++) {
    write(runsOf(scene, random))
    const { tail } = await ENTRY_POINTS.cli({ ...INPUTS, 'allow-blind': 'rate-limit', 'max-drop': '100%' }, folder)
    if (tail.includes('Fail: regressed')) tally.regressed++
    else if (tail.includes('(underpowered)')) tally.underpowered++
    else if (!tail.includes('Pass: ')) tally.other++
  }
  return Object.values(tally).map(times => `${((100 * times) / trials).toFixed(1)}%`)
}

export async function regressions(_, chosen) {
  table('Blocked by `detect-regression: 10%`', 'Eval', 'Runs', '`regressed`', '`underpowered`', 'Otherwise')
  for (const [name, scene] of chosen({ ...TARGETS, ...UNCHANGED })) {
    const trials = Number(process.env.TRIALS ?? (name in TARGETS ? 300 : 100))
    row(name, trials, ...(await inFolder(folder => simulate(scene, trials, folder))))
  }
}

export async function histories() {
  table('A run against 20 result files', 'Cases', 'Verdicts', 'Scores')
  for (const size of [10_000, 100_000]) {
    const timed = draw =>
      inFolder(async folder => {
        ;(await writerIn(folder))(runsOf({ chances: mixed(size), draw }, seeded(1)))
        return shown(await median(3, () => ENTRY_POINTS.cli(INPUTS, folder), 'The smallest drop'))
      })
    row(size.toLocaleString('en-US'), await timed(undefined), await timed(scores))
  }
}
