import { vstest } from '../../src/tools/dotnet/vstest.js'
import { brief } from '../support/brief.js'
import { outputOf } from '../support/output.js'

const read = (...lines) => vstest.read(outputOf(lines.join('\n')))
const START = 'A total of 1 test files matched the specified pattern.'
const summary = (failed, passed, dll) =>
  `${failed ? 'Failed' : 'Passed'}!  - Failed: ${failed}, Passed: ${passed}, Skipped: 0, Total: ${failed + passed}, Duration: 1 s - ${dll} (net8.0)`

test('projects that run side by side each keep their failures and report', () => {
  const runs = read(
    START,
    START,
    '  Failed B.Cart.Adds(n: 1.5) [< 1 ms]',
    'Results File: /a.trx',
    summary(0, 1, 'A.dll'),
    'Results File: /b.trx',
    summary(1, 0, 'B.dll'),
  )
  expect(runs.map(brief)).toEqual([['passed A.dll/'], ['failed B.Cart/Adds(n: 1.5)']])
  expect(runs.map(({ reportPaths }) => reportPaths)).toEqual([['/a.trx'], ['/b.trx']])
})

test('a project that starts and never closes is unfinished', () => {
  expect(read(START, START, summary(0, 1, 'A.dll')).map(({ finished }) => finished)).toEqual([true, false])
})

test('captured output is no part of an error', () => {
  const failure = [
    '  Failed A.B.C [3 ms]',
    '  Error Message:',
    '   Values differ',
    '  Standard Output Messages:',
    ' refused',
  ]
  expect(read(START, ...failure, summary(1, 0, 'A.dll'))[0].cases[0].trace).toBe('Values differ')
})

test('a log that looks like a failure does not outweigh the summary', () => {
  expect(
    read(START, '  Failed attempt [1 ms]', ` ${summary(1, 0, 'B.dll')}`, summary(0, 1, 'A.dll')).map(brief),
  ).toEqual([['passed A.dll/']])
})
