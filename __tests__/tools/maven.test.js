import { maven } from '../../src/tools/maven/console.js'
import { brief, reasonsOf } from '../support/brief.js'
import { outputOf } from '../support/output.js'

const read = (...lines) => maven.read(outputOf(lines.join('\n')))
const counts = (run, failures = 0, errors = 0) =>
  `Tests run: ${run}, Failures: ${failures}, Errors: ${errors}, Skipped: 0`
const BANNER = '[INFO]  T E S T S'
const healthy = [
  BANNER,
  `[INFO] ${counts(1)}, Time elapsed: 0.1 s -- in a.ATest`,
  '[INFO] Results:',
  `[INFO] ${counts(1)}`,
]
const goal = (name, words) => `[ERROR] Failed to execute goal org.example:${name} (default) on project shop: ${words}`

test('Surefire 3 names a failure by its class and method, and a failed setup by its class', () => {
  const [run] = read(
    BANNER,
    `[ERROR] ${counts(2, 1)}, Time elapsed: 0.1 s <<< FAILURE! -- in a.ATest`,
    '[ERROR] a.ATest.adds(int)[1] -- Time elapsed: 0.01 s <<< FAILURE!',
    'java.lang.AssertionError: ',
    '',
    'Expecting 1',
    '\tat a.ATest.adds(ATest.java:9)',
    '',
    'a later log: Connection refused',
    `[ERROR] ${counts(1, 0, 1)}, Time elapsed: 0.1 s <<< FAILURE! -- in a.BTest`,
    '[ERROR] a.BTest -- Time elapsed: 0.01 s <<< ERROR!',
    'java.lang.IllegalStateException',
    '[INFO] Results:',
    `[ERROR] ${counts(3, 1, 1)}`,
  )
  expect(brief(run)).toEqual(['failed a.ATest/adds(int)[1]', 'failed a.BTest/a.BTest', 'passed a.ATest/'])
  expect(run.cases[0].trace).toBe('java.lang.AssertionError: \n\nExpecting 1\n\tat a.ATest.adds(ATest.java:9)')
  expect(run.cases[2].whole).toBe(true)
})

test('Surefire 2.12 prints no levels', () => {
  const [run] = read(
    ' T E S T S',
    'Running a.ATest',
    `${counts(2, 0, 1)}, Time elapsed: 0.07 sec <<< FAILURE!`,
    'saves(a.ATest)  Time elapsed: 0.01 sec  <<< ERROR!',
    'java.net.ConnectException: Connection refused',
    'Results :',
    counts(2, 0, 1),
  )
  expect(brief(run)).toEqual(['failed a.ATest/saves', 'passed a.ATest/'])
  expect(run.finished).toBe(true)
})

test('a test that passes on a rerun is one flaky case', () => {
  const [run] = read(
    BANNER,
    `[ERROR] ${counts(2, 1)}, Time elapsed: 0.1 s <<< FAILURE! -- in a.ATest`,
    '[ERROR] a.ATest.races -- Time elapsed: 0.01 s <<< FAILURE!',
    '[INFO] Results:',
    '[WARNING] Flakes: ',
    '[WARNING] a.ATest.races',
    '[INFO]   Run 2: PASS',
    `[WARNING] ${counts(1)}, Flakes: 1`,
  )
  expect(run.cases).toEqual([{ outcome: 'passed', suite: 'a.ATest', name: 'races', flaky: true }])
})

test('modules that print into each other are counted once, and finish together', () => {
  const runs = read(
    BANNER,
    BANNER,
    healthy[1],
    '[INFO] Results:',
    healthy[1],
    healthy[3],
    '[INFO] Results:',
    healthy[3],
  )
  expect(runs.map(({ cases, finished }) => [cases.length, finished])).toEqual([[2, true]])
})

test('a run with no results is unfinished', () => {
  expect(read(...healthy.slice(0, 2))).toMatchObject([{ finished: false, cases: [{ outcome: 'passed' }] }])
})

test("a passing test that logs Maven's own failure lines stays passed", () => {
  const logs = [`[ERROR] ${counts(3, 1)}`, goal('compiler:1:compile', 'Compilation failure -> [Help 1]')]
  const runs = read(BANNER, ...logs, ...healthy.slice(1), '[INFO] BUILD SUCCESS')
  expect(runs.flatMap(brief)).toEqual(['passed a.ATest/'])
})

test('a lone failing class line in other output is no run', () => {
  expect(read(`[ERROR] ${counts(3, 1)}, Time elapsed: 0.1 s <<< FAILURE! -- in a.ATest`)).toEqual([])
})

test('another goal that fails is a cause beside the tests', () => {
  const [run] = read(...healthy, goal('jacoco:1:check', 'Coverage checks have not been met. -> [Help 1]'))
  expect(run.otherCause).toContain('Coverage checks have not been met.')
})

test('failed tests are not another cause, even where Surefire 3 gives no words', () => {
  const [run] = read(...healthy, goal('surefire:3:test', ''), '[ERROR] See /out for the individual test results.')
  expect(run.otherCause).toBeUndefined()
})

test('a fork that times out leaves the run incomplete', () => {
  const [run] = read(...healthy, goal('surefire:3:test', 'There was a timeout in the fork -> [Help 1]'))
  expect(reasonsOf(run)).toEqual(['incomplete'])
})

test('a compile error in a later module is placed on its line', () => {
  const runs = read(
    ...healthy,
    goal('compiler:1:testCompile', 'Compilation failure'),
    '[ERROR] /app/B.java:[7,3] no symbol',
  )
  expect(runs[1].cases).toMatchObject([{ reason: 'not-built', file: '/app/B.java', line: 7, message: 'no symbol' }])
})
