import { readConsole } from '../../src/read/read-console.js'
import { Script } from '../../src/read/console/script.js'
import { withoutToldSummaries } from '../../src/tools/maven/companions.js'
import { pipesOf, realRunsIn, tallied } from '../support/console.js'
import { OPTIONS } from '../support/options.js'
import { outputOf } from '../support/output.js'
import { readReport } from '../support/read-report.js'

const EXUNIT = 'Running ExUnit with seed: 1, max_cases: 4\n\nFinished in 0.1 seconds (0.00s async, 0.1s sync)\n'

test.each([
  ['4 tests, 0 failures, 3 excluded', 'ExUnit: 1 passed'],
  ['1 doctest, 4 tests, 0 failures, 1 skipped (3 excluded)', 'ExUnit: 4 passed, 1 skipped'],
  ['Result: 14 passed, 1 skipped', 'ExUnit: 14 passed, 1 skipped'],
  ['Result: 3/4 passed (1/1 doctest, 2/3 tests)\nFailed: 1 test', 'ExUnit: 1 failed, 3 passed'],
])("ExUnit's summary %j", async (summary, expected) => {
  expect((await realRunsIn(`${EXUNIT}${summary}\n`)).map(tallied)).toEqual([expected])
})

test.each([
  'Running Suite: smoke\nRandom Seed: 42\n',
  'PASS: adds\nFAIL: rounds\n',
  'PASSED: adds\nFAILED: rounds\n',
  '  All 3 tests passed.\n',
  'No tests ran\n',
  '✅ adds\n❌ rounds (failed)\n',
  '=== TEST EXECUTION SUMMARY ===\n   Shop  Total: 2, Errors: 0, Failed: 1\n',
])("a script's own words wake no runner: %j", async text => {
  expect((await realRunsIn(text)).filter(({ homeMade }) => !homeMade)).toEqual([])
})

test("doctest's skips are put down to a filter", async () => {
  const output = outputOf(...pipesOf('doctest-cpp--refused'))
  const [{ cases }] = await readConsole(output, OPTIONS, new Script('./tests -tc=adds', output))
  expect(cases.filter(({ outcome }) => outcome === 'skipped').map(({ filtered }) => filtered)).toEqual([
    true,
    true,
    true,
  ])
})

test('a Catch2 test that is terminated has not failed', async () => {
  const [crash] = pipesOf('catch2--v3-crash')
  const [run] = await realRunsIn(crash.replace(/SIGABRT - .*/, 'SIGTERM - Termination request signal'))
  expect(run).toMatchObject({ cases: [], findings: [{ reason: 'incomplete' }] })
})

test('a failing Ginkgo suite that a passing Go test printed is its log', async () => {
  const [stdout] = pipesOf('ginkgo--go-test-one-failure')
  const passing = stdout.replace(/--- FAIL[^]*/, '--- PASS: TestCalc (0.03s)\nPASS\nok  \tshop\t0.1s\n')
  expect((await realRunsIn(passing)).map(tallied)).toEqual(['go test: 1 passed'])
})

test('a Maven module that skipTests left out is a skip, unless it ran later', async () => {
  const skipped = module => `[INFO] --- surefire:3.5.2:test (default-test) @ ${module} ---\n[INFO] Tests are skipped.\n`
  const [stdout] = pipesOf('maven--healthy-ignored')
  const tested = /surefire\S+:test \S+ @ (\S+)/.exec(stdout)[1]
  const [{ cases }] = await realRunsIn(skipped('billing') + skipped(tested) + stdout)
  expect(cases.filter(({ whole }) => whole)).toMatchObject([{ outcome: 'skipped', name: 'billing' }])
})

test("Failsafe's summary adds nothing to a failure in a report of its own folder", async () => {
  const summary = {
    path: 'a/failsafe-summary.xml',
    reading: await readReport('<failsafe-summary><errors>1</errors></failsafe-summary>'),
  }
  const reading = await readReport('<testsuite><testcase name="a"><error/></testcase></testsuite>')
  expect(withoutToldSummaries([summary, { path: 'a/TEST-A.xml', reading }])).not.toContain(summary)
  expect(withoutToldSummaries([summary, { path: 'b/TEST-A.xml', reading }])).toContain(summary)
})

test("GoogleTest's summary alone still shows a failure", async () => {
  const [stdout] = pipesOf('googletest--one-failure')
  const runs = await realRunsIn(stdout.slice(stdout.lastIndexOf('[==========]')))
  expect(runs.map(tallied)).toEqual(['GoogleTest: 1 failed, 3 passed, 1 skipped'])
})
