import { testingPlatform } from '../../src/tools/dotnet/testing-platform.js'
import { brief, reasonsOf } from '../support/brief.js'
import { outputOf } from '../support/output.js'

const START = 'Running tests from /app/bin/Shop.dll (net10.0|x64)'
const read = (...lines) => testingPlatform.read(outputOf([START, ...lines].join('\n')))[0]
const summary = (word, counts) => [
  `Test run summary: ${word}`,
  ...Object.entries({ ...counts, duration: '1s 20ms' }).map(([label, value]) => `  ${label}: ${value}`),
]

test('reads errors, skip reasons and reports, and leaves out captured output', () => {
  const run = read(
    'skipped Shop.Live.Asks (0ms)',
    '  API_KEY is not set',
    'failed Shop.Cart.Adds (1s 012ms)',
    '  from /app/bin/Shop.dll (net10.0|x64)',
    '  Values differ',
    '    at Shop.Cart.Adds() in /app/Cart.cs:9',
    '  Standard output',
    '    Connection refused',
    '  In process file artifacts produced:',
    '    - /app/run.trx',
    ...summary('Failed!', { total: 3, failed: 1, succeeded: 1, skipped: 1 }),
  )
  expect(brief(run)).toEqual(['failed Shop.Cart/Adds', 'passed /', 'skipped Shop.Live/Asks'])
  expect(run.cases[0].trace).toBe('Values differ\n  at Shop.Cart.Adds() in /app/Cart.cs:9')
  expect(run).toMatchObject({ cases: [{}, { message: 'API_KEY is not set' }, {}], reportPaths: ['/app/run.trx'] })
})

test('a failed try that later passes, or a log like one, is no failure', () => {
  const run = read('failed (try 1) Races (3ms)', 'FAIL', ...summary('Passed!', { total: 1, failed: 0, succeeded: 1 }))
  expect(brief(run)).toEqual(['passed /'])
})

test.each([
  ['Aborted', {}, ['incomplete']],
  ['Failed!', { error: 1 }, ['incomplete']],
  ['Zero tests ran', { error: 1 }, []],
])('%s with %j', (word, counts, reasons) => {
  expect(reasonsOf(read(...summary(word, { ...counts, total: 0 })))).toEqual(reasons)
})

test('a run with no summary is unfinished', () => {
  expect(read().finished).toBe(false)
})
