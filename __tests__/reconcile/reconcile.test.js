import { reconcile } from '../../src/reconcile/reconcile.js'
import { outputOf } from '../support/output.js'

/** `+a` passed, `-a` failed and `~a` skipped. A sign alone is a case known only from totals. */
const cases = text =>
  text
    .split(' ')
    .filter(Boolean)
    .map(word => ({
      name: word.slice(1),
      suite: '',
      outcome: { '+': 'passed', '-': 'failed', '~': 'skipped' }[word[0]],
      ...(word[0] === '-' && { message: 'no' }),
    }))
const run = (text, facts) => ({ format: 'runner', cases: cases(text), finished: true, spans: [], ...facts })

function joined(reading, runs, { printed = '', exitedZero = false } = {}) {
  const report = {
    path: 'report.xml',
    reading: { format: 'JUnit XML', ...(typeof reading === 'string' ? { cases: cases(reading) } : reading) },
  }
  const readings = reconcile([report], { output: outputOf(printed), runs, exitedZero, described: false }).map(
    part => part.reading,
  )
  const signs = { passed: '+', failed: '-', skipped: '~' }
  return [
    ...readings.flatMap(({ cases }) => cases).map(({ outcome, name }) => signs[outcome] + name),
    ...readings.flatMap(({ findings = [] }) => findings).map(({ reason }) => reason),
  ].join(' ')
}

test.each([
  ['a run that has a report is counted once', '+a -b', [run('+a -b')], '+a -b'],
  ['also by its totals', '+a +b', [run('+ +')], '+a +b'],
  ['a run with other names counts beside it', '+a +b', [run('+a +b'), run('+c -d')], '+a +b +c -d'],
  ['also if it is the only console, and as large', '+a +b', [run('+c -d')], '+a +b +c -d'],
  [
    'of two runs with totals alone, the one that fits is the report',
    '+a +b',
    [run('+ +'), run('+ + +')],
    '+a +b + + +',
  ],
  [
    'a rewritten report tells of the last run',
    '+a',
    [run('-a', { reportPaths: ['/w/report.xml'] }), run('+a', { reportPaths: ['/w/report.xml'] })],
    '+a -a',
  ],
  ['a failure that the report hides', '+a +b', [run('+a -b')], '+a -b contradiction'],
  ['a failure that only the totals show', '+a +b', [run('+ -')], '+a +b contradiction'],
  ['a skip that the report leaves out', '+a', [run('+a ~b')], '+a ~b'],
  ['a run that never finished', '+a', [run('+a', { finished: false })], '+a incomplete'],
  ["a guess at a script's lines gives way", '+a', [run('-x', { homeMade: true })], '+a'],
])('%s', (_, reported, runs, expected) => expect(joined(reported, runs)).toBe(expected))

describe('a failure and a later pass of one name', () => {
  const [failure, pass] = cases('-pays +pays')
  const reading = { cases: [failure, pass], failedThenPassed: [[failure, pass]] }

  test('merge if the command exited 0 in silence', () =>
    expect(joined(reading, [], { exitedZero: true })).toBe('+pays'))
  test('stay apart if it did not', () => expect(joined(reading, [])).toBe('-pays +pays'))
  test('stay apart if the output reports the failure', () =>
    expect(joined(reading, [], { exitedZero: true, printed: 'FAIL pays\n' })).toBe('-pays +pays'))
  test('merge if the runner marks a retry', () =>
    expect(joined(reading, [run('', { cases: [{ ...pass, flaky: true }] })])).toBe('+pays'))
})
