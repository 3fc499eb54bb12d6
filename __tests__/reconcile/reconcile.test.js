import { Script } from '../../src/read/console/script.js'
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

function joined(reading, runs, { printed = '', exitedZero = false, command = '' } = {}) {
  const report = {
    path: 'report.xml',
    reading: { format: 'JUnit XML', ...(typeof reading === 'string' ? { cases: cases(reading) } : reading) },
  }
  const output = outputOf(printed)
  const seen = { script: new Script(command, output), output, runs, exitedZero, described: false }
  const readings = reconcile([report], seen).parts.map(part => part.reading)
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
  ['a pass that stands for no test', '+a +group', [run('+a', { falsePasses: 1 })], '+a'],
  ["unless it may be another run's", '+a +b +c', [run('+a', { falsePasses: 1 })], '+a +b +c'],
  ['a skip that a filter left out', '+a ~b ~c', [run('+a ~b', { deselected: 1 })], '+a ~b'],
  [
    'a failure among many namesakes',
    '+a '.repeat(99),
    [run('-a ' + '+a '.repeat(98))],
    `-a ${'+a '.repeat(98)}contradiction`,
  ],
  ['a run that never finished', '+a', [run('+a', { finished: false })], '+a incomplete'],
  ["lines that may be a test's log give way", '+a', [run('-x', { homeMade: true })], '+a'],
  ["a script's clear failure does not", '+a', [run('-x', { homeMade: true, mayBeLog: false })], '+a -x'],
  ['nor do its passes, where a runner wrote the report', '+a', [run('+a'), run('+x', { homeMade: true })], '+a +x'],
  ['a rerun that passes makes a flake', '+a +b', [run('+a -b'), run('+b', { isRerun: true })], '+a +b'],
  ['a rerun that fails counts once', '+a -b', [run('+a -b'), run('-b', { isRerun: true })], '+a -b'],
  ['a rerun of fewer tests than failed mends none', '+c', [run('-a -b'), run('+c', { isRerun: true })], '+c -a -b'],
])('%s', (_, reported, runs, expected) => expect(joined(reported, runs)).toBe(expected))

describe('a failure and a later pass of one name', () => {
  const [failure, pass] = cases('-pays +pays')
  const reading = { cases: [failure, pass], failedThenPassed: [[failure, pass]] }

  test('merge if the command exited 0 in silence', () =>
    expect(joined(reading, [], { exitedZero: true })).toBe('+pays'))
  test('stay apart if the script hides exit codes', () =>
    expect(joined(reading, [], { exitedZero: true, command: 'jest || true' })).toBe('-pays +pays'))
  test('stay apart if it did not', () => expect(joined(reading, [])).toBe('-pays +pays'))
  test('stay apart if the output reports the failure', () =>
    expect(joined(reading, [], { exitedZero: true, printed: 'FAIL pays\n' })).toBe('-pays +pays'))
  test('are looked up in the output all at once', () => {
    const pairs = Array.from({ length: 40_000 }, (_, at) => cases(`-case${at}. +case${at}.`))
    const printed = 'a line about some failure that names no case\n'.repeat(pairs.length) + 'FAIL case7.\n'
    const result = joined({ cases: pairs.flat(), failedThenPassed: pairs }, [], { exitedZero: true, printed })
    expect(result.match(/-\S+/g)).toEqual(['-case7.'])
  })
  test('merge if the runner marks a retry', () =>
    expect(joined(reading, [run('', { cases: [{ ...pass, flaky: true }] })])).toBe('+pays'))
})

test('the failed attempts of a test that the report marks as retried contradict nothing', () => {
  const flake = { ...cases('+pays')[0], flaky: true }
  expect(joined({ cases: [flake] }, [run('-pays -pays', { reportPaths: ['report.xml'] })])).toBe('+pays')
})

describe('beside a run that passed', () => {
  const at = (pipe, lines) => [{ pipe, first: 0, last: lines - 1 }]
  const jest = run('+a', { format: 'Jest', spans: at('stderr', 9) })
  const go = (pipe, facts) => run('-x', { format: 'go test', spans: at(pipe, 4), ...facts })
  const lone = (text, facts) => run(text, { spans: at('stdout', 1), ...facts })

  test.each([
    ['a failing run counts on stdout', go('stdout'), 'npx jest', '+a -x'],
    ['and on stderr', go('stderr'), 'npm test', '+a -x'],
    ['one that was printed while the other ran is a log', go('stdout', { within: jest }), 'npm test', '+a'],
    ['unless the script runs things in parallel', go('stdout', { within: jest }), 'jest & go test & wait', '+a -x'],
    ['which a redirection does not', go('stdout', { within: jest }), 'a 2>&1 && b &>log', '+a'],
    ['a lone failing total is a log', lone('-'), 'npm test', '+a'],
    ['unless the script hides exit codes', lone('-'), 'set +o pipefail; a | tail -1', '+a -'],
    ['a lone first line is a log', lone('', { finished: false }), 'npm test', '+a'],
    ['unless its reader knows better', lone('', { finished: false, mayBeLog: false }), 'npm test', '+a incomplete'],
  ])('%s', (_, other, command, expected) =>
    expect(joined('+a', [jest, other], { exitedZero: true, command })).toBe(expected),
  )
})
