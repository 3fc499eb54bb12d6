// What the repository's size adds: the same run, in the same folder, with and without its `.git`.
import { execFileSync } from 'node:child_process'
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ENTRY_POINTS, measured, median, row, shown, table } from './measure.js'

const [TRACKED, TEST_FILES, NOT_RUN] = [100_000, 10_000, 3]
const TEST = `import { total } from '../src/cart.js'\n\n${"test('adds', () => {\n  expect(total([1, 2])).toBe(3)\n})\n\n".repeat(40)}`

export async function repository(folder) {
  const paths = Array.from({ length: TRACKED }, (_, index) =>
    index < TEST_FILES
      ? `packages/p${index % 500}/test/f${index}.test.js`
      : `packages/p${index % 500}/src/f${index}.js`,
  )
  for (const [index, path] of paths.entries()) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), index < TEST_FILES ? TEST : '')
  }
  execFileSync('git', ['init', '-q'], { cwd: folder })
  execFileSync('git', ['add', '.'], { cwd: folder })
  const ran = TEST_FILES - NOT_RUN
  const statuses = paths.slice(0, ran).map(path => `PASS ${path}\n`)
  const totals = `Test Suites: ${ran} passed, ${ran} total\nTests: ${ran} passed, ${ran} total\nTime: 9 s\n`
  writeFileSync(join(folder, 'log'), `${statuses.join('')}\n${totals}`)

  table('100,000 tracked files, of which 10,000 are test files', 'Command', 'No repository', 'Repository', 'Added')
  for (const [name, run] of Object.entries({ 'Ends at once': 'cat log', 'Takes 2 s': 'sleep 2; cat log' })) {
    const inside = await median(5, () => ENTRY_POINTS.action({ run }, folder), '9,997 of 10,000 test files measured')
    renameSync(join(folder, '.git'), join(folder, 'away'))
    const outside = await median(5, () => ENTRY_POINTS.action({ run }, folder), measured(ran))
    renameSync(join(folder, 'away'), join(folder, '.git'))
    row(name, shown(outside), shown(inside), `${(inside.seconds - outside.seconds).toFixed(2)} s`)
  }
}
