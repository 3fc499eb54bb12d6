import { phpunit } from '../../src/tools/phpunit/console.js'
import { brief, reasonsOf } from '../support/brief.js'
import { outputOf } from '../support/output.js'

const BANNER = 'PHPUnit 12.1.0 by Sebastian Bergmann and contributors.'
const TIME = 'Time: 00:00.010, Memory: 8.00 MB'
const read = (...lines) => phpunit.read(outputOf(lines.join('\n')))

test('issues are no failures, and do not run into the error before them', () => {
  const [run] = read(
    BANNER,
    '.DE  3 / 3 (100%)',
    TIME,
    'There was 1 error:',
    '1) App\\CartTest::testAdds with data set "big" (1, 2)',
    'LogicException: bad',
    '',
    '/app/vendor/lib/Thing.php:3',
    '/app/tests/CartTest.php:9',
    '--',
    '1 test triggered 1 deprecation:',
    '1) /app/src/Cart.php:4',
    'ERRORS!',
    'Tests: 3, Assertions: 2, Errors: 1, PHPUnit Warnings: 2, Deprecations: 1.',
  )
  expect(brief(run)).toEqual(['failed App\\CartTest/testAdds with data set "big"', 'passed /', 'passed /'])
  expect(run.cases[0]).toMatchObject({ message: 'LogicException: bad', file: '/app/tests/CartTest.php', line: 9 })
  expect(run.cases[0].trace).not.toContain('deprecation')
  expect(reasonsOf(run)).toEqual([])
})

test('a class whose setup fails stands for its tests', () => {
  const [run] = read(BANNER, TIME, 'There was 1 error:', '1) DbTest', 'Error: x', 'Tests: 1, Assertions: 0, Errors: 1.')
  expect(run.cases).toMatchObject([{ outcome: 'failed', name: 'DbTest', whole: true }])
})

test('TestDox results that the summary repeats count once', () => {
  const results = ['', 'Cart (App\\Cart)', ' ⚠ Is risky', ' ✘ Adds', '   │', '   │ Exception: bad', '']
  const repeat = 'Summary of tests with errors, failures, or issues:'
  const [run] = read(BANNER, TIME, ...results, repeat, ...results, 'Tests: 2, Assertions: 0, Errors: 1, Risky: 1.')
  expect(brief(run)).toEqual(['failed App\\Cart/Adds', 'passed App\\Cart/Is risky'])
})

test.each([
  [BANNER, '--display-skipped'],
  [BANNER.replace('12.1.0', '9.6.7'), '--verbose'],
])('%s hides skip reasons without %s', (banner, flag) => {
  expect(read(banner, TIME, 'Tests: 2, Assertions: 1, Skipped: 1.')[0].hints).toEqual([expect.stringContaining(flag)])
})

test('a test file that does not load is not built', () => {
  const runs = read(
    'An error occurred inside PHPUnit.',
    '',
    'Message:  Class "Pdf" not found',
    'Location: /app/tests/PdfTest.php:2',
    '',
    '#0 /app/vendor/phpunit/phpunit/src/Runner/TestSuiteLoader.php(116): require_once()',
  )
  expect(runs[0].cases).toMatchObject([{ reason: 'not-built', message: 'Class "Pdf" not found', line: 2 }])
})

test('a passing test that logs a fatal error or a failure list stays passed', () => {
  const logs = ['PHP Fatal error:  Uncaught Error', 'There was 1 failure:', '1) A::b', 'No tests executed!']
  expect(read(BANNER, '.  1 / 1 (100%)', ...logs, TIME, 'OK (1 test, 1 assertion)').map(brief)).toEqual([['passed /']])
})
