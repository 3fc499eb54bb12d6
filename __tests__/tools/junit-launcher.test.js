import { junitLauncher } from '../../src/tools/junit-launcher/console.js'
import { brief } from '../support/brief.js'
import { outputOf } from '../support/output.js'

function read(text, { found, started = found, successful, failed = 0 }) {
  const counts = Object.entries({ found, started, successful, failed }).map(([label, n]) => `[ ${n} tests ${label} ]`)
  return junitLauncher.read(outputOf([text, 'Test run finished after 9 ms', ...counts].join('\n')))[0]
}

test('only the leaves of the tree are tests', () => {
  const tree = [
    '╷',
    '├─ JUnit Jupiter ✔',
    '│  └─ ATest ✔',
    '│     └─ adds(int) ✔',
    '│        └─ [1] 2 ✔',
    '└─ JUnit Vintage ✔',
  ]
  expect(brief(read(tree.join('\n'), { found: 1, successful: 1 }))).toEqual(['passed adds(int)/[1] 2'])
})

test('the tests of a class that gave up in its setup are skipped for its reason', () => {
  const run = read('╷\n└─ JUnit Jupiter ✔\n   └─ DbTest ■ no database', { found: 2, started: 0, successful: 0 })
  expect(run.cases).toMatchObject([
    { outcome: 'skipped', message: 'no database' },
    { outcome: 'skipped', message: 'no database' },
  ])
})

test('a failure reads as a Java trace', () => {
  const failure = [
    'Failures (1):',
    '  JUnit Jupiter:ATest:saves()',
    "    MethodSource [className = 'a.ATest', methodName = 'saves', methodParameterTypes = '']",
    '    => java.lang.IllegalStateException: not saved',
    '       a.ATest.saves(ATest.java:9)',
    '     Caused by: java.net.ConnectException',
  ]
  const [found] = read(failure.join('\n'), { found: 1, successful: 0, failed: 1 }).cases
  expect(found).toMatchObject({
    suite: 'a.ATest',
    name: 'saves()',
    trace:
      'java.lang.IllegalStateException: not saved\n\tat a.ATest.saves(ATest.java:9)\nCaused by: java.net.ConnectException',
  })
})
