// A runner says that the run failed, and its totals count no failure. Each stands beside a green run that exits 0.
import { gateInProcess } from '../support/in-process.js'

const GREEN =
  '===== test session starts =====\ncollected 2 items\n\nt.py ..   [100%]\n\n===== 2 passed in 0.01s =====\n'

const SCALATEST = '[info] Tests: succeeded 4, failed 0, canceled 0, ignored 0, pending 0\n[info] All tests passed.\n'
const SBT_FAILED = '[error] (Test / test) sbt.TestsFailedException: Tests unsuccessful\n'
const platform = word =>
  `Test run summary: ${word}!\n  total: 4\n  failed: 0\n  succeeded: 4\n  skipped: 0\n  duration: 1s\n`
const nunit = word =>
  `NUnit Console Runner 3.17.0\n\nTest Run Summary\n  Overall result: ${word}\n  Test Count: 4, Passed: 4, Failed: 0, Warnings: 0, Inconclusive: 0, Skipped: 0\n`
const phpunit = kind =>
  `PHPUnit 12.1.0 by Sebastian Bergmann and contributors.\n\nThere was 1 PHPUnit ${kind}:\n\n1) CartTest::testAdds\nThe data provider is invalid\n\nNo tests executed!\n`
const tap = (...numbers) => `TAP version 13\n1..3\n${numbers.map(number => `ok ${number}\n`).join('')}`

async function judged(text) {
  const { judgement } = await gateInProcess({ run: 'cat out' }, { files: { out: GREEN + text } })
  return judgement
}

test.each([
  [
    "sbt's fork died",
    `${SCALATEST}[error] Error: Total 0, Failed 0, Errors 0, Passed 0\n[error] Error during tests:\n${SBT_FAILED}`,
    `${SCALATEST}[info] Passed: Total 0, Failed 0, Errors 0, Passed 0\n`,
  ],
  ['an sbt suite did not start', '[error] Error during tests:\n[error] \tshop.CartSpec\n', SCALATEST],
  ['sbt counted nothing', `[error] Failed: Total 0, Failed 0, Errors 0, Passed 0\n${SBT_FAILED}`, SCALATEST],
  ['a .NET project ran no test', platform('Failed'), platform('Passed')],
  ['an NUnit assembly did not load', nunit('Failed'), nunit('Passed')],
  ["PHPUnit's only data provider threw", phpunit('error'), phpunit('deprecation')],
  ['a TAP test lies outside the plan', tap(1, 2, 9), tap(0, 1, 2)],
  ['PHPUnit found no configuration', 'Could not read "ci.xml".\n', 'Could not read "notes.txt".\n'],
  ['CTest found no presets', 'CMake Error: Could not read presets from /app: File not found\n', ''],
  ['RSpec kept no failures', 'To use `--only-failures`, you must first set a path.\n', ''],
])('no pass where %s', async (_, broken, healthy) => {
  expect((await judged(broken)).blocks).toBe(true)
  expect((await judged(healthy)).verdict).toBe('pass')
})

test("AUnit's failures are known only by their list", async () => {
  const list = name => `<${name}Tests><Test><Name>${name}</Name></Test></${name}Tests>`
  const files = { out: `<TestRun>${list('Successful')}${list('Failed')}</TestRun>` }
  const { judgement } = await gateInProcess({ run: 'cp out r.xml', reports: 'r.xml' }, { files })
  expect(judgement.counts).toMatchObject({ passed: 1, failed: 1 })
})
