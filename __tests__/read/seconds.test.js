import { secondsIn } from '../../src/read/seconds.js'
import { runsIn } from '../support/console.js'

test.each([
  ['1.5', 1.5],
  ['1,234.5', 1234.5],
  ['0,25', 0.25],
  ['1e-3', 0.001],
  [2, 2],
  ...['', '0', '-1', 'NaN', 'Infinity', 'soon', null, undefined].map(written => [written, undefined]),
])('%j is %p seconds', (written, seconds) => expect(secondsIn(written)).toBe(seconds))

test.each([
  ['go test', '=== RUN   TestA\n--- PASS: TestA (1.25s)\nPASS\nok  \tshop\t1.3s\n'],
  ['Mocha', '\n\n  cart\n    ✔ adds (1250ms)\n\n\n  1 passing (1s)\n\n'],
  ['Jest', 'PASS ./a.test.js\n  ✓ adds (1250 ms)\n\nTest Suites: 1 passed, 1 total\nTests:       1 passed, 1 total\n'],
  [
    'Vitest',
    '\n RUN  v4.1.12 /app\n\n ✓ a.test.js > adds 1250ms\n\n Test Files  1 passed (1)\n      Tests  1 passed (1)\n',
  ],
  [
    'nextest',
    '    Starting 1 test across 1 binary\n        PASS [   1.250s] shop adds\n     Summary [   1.251s] 1 test run: 1 passed, 0 skipped\n',
  ],
])("%s's console gives a test's time", async (format, stdout) => {
  expect(await runsIn(stdout)).toMatchObject([{ format, cases: [{ outcome: 'passed', seconds: 1.25 }] }])
})
