import { gradle } from '../../src/tools/gradle/console.js'
import { brief } from '../support/brief.js'
import { outputOf } from '../support/output.js'

const read = (stdout, stderr) => gradle.read(outputOf(stdout, stderr))[0]
const wentWrong = (...lines) => ['* What went wrong:', ...lines, '', '* Try:', 'BUILD FAILED in 1s'].join('\n')

test('only test tasks vouch for old reports', () => {
  const tasks = [
    ':compileTestJava UP-TO-DATE',
    ':testClasses UP-TO-DATE',
    ':app:compileDebugUnitTest UP-TO-DATE',
    ':a:test FROM-CACHE',
    ':b:test UP-TO-DATE',
    ':b:integrationTest UP-TO-DATE',
    ':app:testDebugUnitTest FROM-CACHE',
    ':c:jvmTest NO-SOURCE',
  ]
  expect(read(tasks.map(task => `> Task ${task}\n`).join('')).cachedFolders).toEqual([
    'test-results/test',
    'test-results/integrationTest',
    'test-results/testDebugUnitTest',
  ])
})

test('a build with no closing line is unfinished', () => {
  expect(read('> Task :test\n').finished).toBe(false)
})

test('what a test prints is neither a result nor a part of its error', () => {
  const run = read(
    'ATest > adds() FAILED\n    java.lang.AssertionError at ATest.java:8\n\nATest > logs() STANDARD_OUT\n    BTest > x() FAILED\n',
    '2 tests completed, 1 failed\nBUILD FAILED in 1s',
  )
  expect(brief(run)).toEqual(['failed ATest/adds()', 'passed /'])
  expect(run.cases[0].trace).toBe('java.lang.AssertionError at ATest.java:8')
})

test('the lines of a runner that a task starts are left to its reader', () => {
  const { spans } = read('> Task :npmTest\n3 examples, 1 failure\nBUILD SUCCESSFUL in 1s')
  expect(spans.map(({ first, last }) => [first, last])).toEqual([
    [0, 0],
    [2, 2],
  ])
})

test.each([
  ["Execution failed for task ':compileTestKotlin'.", '> Compilation error. See log for more details'],
  ["Execution failed for task ':test'.", "> Could not resolve all files for configuration ':testRuntimeClasspath'."],
])('%s %s is not built', (...lines) => {
  expect(read('', wentWrong(...lines)).cases).toMatchObject([{ reason: 'not-built', whole: true }])
})

test('another task that fails is a cause beside the tests', () => {
  const run = read('> Task :test\n', wentWrong("Execution failed for task ':jacocoVerify'.", '> Rule violated'))
  expect(run).toMatchObject({ cases: [], otherCause: "Execution failed for task ':jacocoVerify'. > Rule violated" })
})
