// Searches that could grow with the product of two sizes. Both sizes grow tenfold, so linear is 10× at most.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GROWTH } from './growth.js'
import { ENTRY_POINTS, inFolder, median, row, shown, table } from './measure.js'

const upTo = count => Array.from({ length: count }, (_, index) => index)

function packages(count, folder, report) {
  for (const index of upTo(count)) {
    for (const inner of upTo(50)) mkdirSync(join(folder, `p${index}/d${inner}`), { recursive: true })
    if (report)
      writeFileSync(join(folder, `p${index}/junit.xml`), `<testsuite><testcase name="t${index}"/></testsuite>`)
  }
}

const lines = (count, line) => upTo(count).map(line).join('\n')

/** Each prepares a folder, and returns the inputs and what the output must hold. */
const WORKLOADS = {
  ...GROWTH,
  '30 `reports` lines that match nothing'(times, folder) {
    packages(30 * times, folder)
    return [{ reports: lines(30 * times, index => `p${index}/junit.xml`) }, 'Blind:']
  },
  '30 `reports` lines that start with `**`'(times, folder) {
    packages(30 * times, folder, true)
    return [{ reports: lines(30 * times, index => `**/p${index}/junit.xml`) }, `Pass: ${30 * times} of`]
  },
  '500 secrets in 5,000 messages'(times, folder) {
    const secret = index => `Shared-Prefix-${(index * 2654435761).toString(36).padEnd(16, 'Q')}`
    writeFileSync(join(folder, 'masks'), `${lines(500 * times, index => `::add-mask::${secret(index)}`)}\n`)
    const failure = index =>
      `<testcase name="t${index}"><failure message="sent &quot;${secret(index % (500 * times))}&quot;\\n"/></testcase>`
    writeFileSync(join(folder, 'report'), `<testsuite>${lines(5000 * times, failure)}</testsuite>`)
    return [{ run: 'cat masks; cp report fresh', reports: 'fresh', 'result-file': 'result.json' }, 'sent "***"']
  },
}

export async function searches(_, chosen) {
  table('Searches, on the command line', 'Workload', 'As named', 'Ten times that', 'Growth')
  for (const [name, prepare] of chosen(WORKLOADS)) {
    const timed = times =>
      inFolder(folder => {
        const [inputs, expected] = prepare(times, folder)
        return median(3, () => ENTRY_POINTS.cli(inputs, folder), expected)
      })
    const [usual, large] = [await timed(1), await timed(10)]
    row(name, shown(usual), shown(large), `${(large.seconds / usual.seconds).toFixed(1)}×`)
  }
}
