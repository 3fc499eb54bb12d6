import { ctrf } from '../../src/tools/ctrf/tool.js'
import { reasonsOf } from '../support/brief.js'

const report = (tests, summary) => ({ reportFormat: 'CTRF', results: { summary, tests } })

test.each([
  [
    { status: 'passed', flaky: true },
    { outcome: 'passed', flaky: true },
  ],
  [
    { status: 'pending', suite: ['a', 'b'] },
    { outcome: 'skipped', suite: 'a > b' },
  ],
  [{ status: 'other' }, { outcome: 'skipped' }],
  [{ status: 'other', rawStatus: 'timedOut' }, { outcome: 'failed' }],
  [
    { status: 'failed', message: 'bad', trace: 'at a.js:1', line: 1 },
    { message: 'bad', trace: 'bad\nat a.js:1', line: 1 },
  ],
  [{ status: 7 }, { outcome: 'failed' }],
])('%j is %j', (found, expected) => {
  expect(ctrf.read(report([found])).cases).toMatchObject([expected])
})

test('the summary is checked against the list', () => {
  expect(reasonsOf(ctrf.read(report([{ status: 'passed' }], { tests: 2, failed: 1 })))).toEqual([
    'contradiction',
    'incomplete',
  ])
})

test('a home-made file with a list of tests is not claimed', () => {
  expect([report([]), { results: { tests: [] } }].map(ctrf.recognises)).toEqual([true, false])
})

test('a failure and a later pass of the same name may be attempts', () => {
  const tests = ['failed', 'passed'].map(status => ({ name: 'adds', status }))
  expect(ctrf.read(report(tests)).failedThenPassed).toMatchObject([[{ outcome: 'failed' }, { outcome: 'passed' }]])
})
