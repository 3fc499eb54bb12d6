import { prove } from '../../src/tools/prove/console.js'
import { tapConsole } from '../../src/tools/tap/console.js'
import { tapReport } from '../../src/tools/tap/report.js'
import { brief, reasonsOf } from '../support/brief.js'
import { outputOf } from '../support/output.js'

const report = (...lines) => tapReport.read(lines.join('\n'))
const printed = (...lines) => tapConsole.read(outputOf(lines.join('\n')))

describe('a TAP file', () => {
  test('a parent may come before its subtests', async () => {
    const reading = await report(
      '1..1',
      'not ok 1 - cart # time=9ms {',
      '    1..2',
      '    ok 1 - a',
      '    not ok 2 - b',
      '}',
    )
    expect([brief(reading), reasonsOf(reading)]).toEqual([['failed cart/b', 'passed cart/a'], []])
  })

  test.each([
    ['ok 1 - a \\# SKIP b', 'passed /a # SKIP b'],
    ['ok 1 a # Skipped: why', 'skipped /a'],
    ['not ok 1 a # SKIP', 'failed /a'],
    ['not ok 1 a # TODO later', 'skipped /a'],
    ['not ok 1 shows #todolist', 'failed /shows #todolist'],
    ['ok 1 a # TODO later', 'passed /a'],
    ['ok 1 - a # time=3ms', 'passed /a'],
  ])('%s is %s', async (point, expected) => {
    expect(brief(await report('1..1', point))).toEqual([expected])
  })

  test.each([
    [['1..2', 'ok 1']],
    [['1..1', 'ok 1', 'ok 2']],
    [['ok 1']],
    [['1..3', 'ok 1', 'ok 2', 'ok 2']],
    [['    1..3', '    ok 1', 'ok 1', '1..1']],
    [['1..1', 'ok 1', 'Bail out!']],
    [['TAP version 14', 'ok 1', 'TAP version 14', 'ok 1', '1..1']],
  ])('%j is incomplete', async lines => {
    expect(reasonsOf(await report(...lines))).toEqual(['incomplete'])
  })

  test('counts subtests, and a parent only for a failure of its own', async () => {
    const reading = await report(
      '        not ok 1 - c',
      '    not ok 1 - b',
      'not ok 1 - a',
      '    ok 1 - e',
      'not ok 2 - d',
      '    not ok 1 - g',
      'not ok 3 - f # TODO',
      '1..3',
    )
    expect(brief(reading)).toEqual(['failed /d', 'failed a > b/c', 'passed d/e', 'skipped f/g'])
    expect(reasonsOf(reading)).toEqual([])
  })

  test('takes the error and its place from YAML, without quoted source or points', async () => {
    const yaml = [
      '---',
      'message: "boom"',
      'at:',
      '  line: 4',
      '  file: t.js',
      'source: |',
      '  ECONNREFUSED',
      '  ...',
      '  ok 2',
      '...',
    ]
    const { cases } = await report('not ok 1 - a', ...yaml.map(line => `  ${line}`), '1..1')
    expect(cases).toMatchObject([{ message: 'boom', file: 't.js', line: 4 }])
    expect(cases[0].trace).not.toContain('ECONNREFUSED')
  })

  test("reads tape's deeper keys, and not the next title", async () => {
    const yaml = ['  ---', '    expected: 1', '    actual:   2', '    at: Test.<anonymous> (/app/t.js:3:9)', '  ...']
    const { cases } = await report('not ok 1 a', ...yaml, '# next title', '1..1')
    expect(cases).toMatchObject([{ message: 'expected: 1, actual: 2', file: '/app/t.js', line: 3 }])
    expect(cases[0].trace).not.toContain('title')
  })

  test('a plan of nothing is a case only for want of a key or service', async () => {
    expect((await report('1..0 # SKIP windows only')).cases).toEqual([])
    expect((await report('1..0 # SKIP API_KEY is not set')).cases).toMatchObject([{ message: 'API_KEY is not set' }])
  })

  test('other text is not TAP', () => {
    expect(tapReport.recognises('ok: 1\nokay 1\n1..3 of 9\n')).toBe(false)
  })
})

describe('TAP on the console', () => {
  test('each document is a run, wherever its plan stands', () => {
    const runs = printed('1..1', 'ok 1 a', 'ok 1 b', '1..1', '1..1', 'ok 1 c', 'ok - d', '1..1')
    expect(runs.map(brief)).toEqual([['passed /a'], ['passed /b'], ['passed /c'], ['passed /d']])
    expect(runs.flatMap(reasonsOf)).toEqual([])
  })

  test("a script's own ok lines are no part of it", () => {
    expect(printed('ok lint', 'ok  \tapp\t0.1s', '1..2', 'ok 1 a', 'ok 2 b', 'ok done').map(brief)).toEqual([
      ['passed /a', 'passed /b'],
    ])
  })
})

describe('prove', () => {
  const summary = problem => `t/a.t .. \nt/a.t (Wstat: ${problem})\nFiles=1, Tests=1,  0 wallclock secs\n`

  test('a script that passes its tests and then exits non-zero has failed', () => {
    expect(brief(prove.read(outputOf(summary('256 (exited 1) Tests: 1 Failed: 0')))[0])).toEqual([
      'failed t/a.t/t/a.t',
      'passed t/a.t/',
    ])
  })

  test('a check that fails in a module belongs to the script that failed', () => {
    const [{ cases }] = prove.read(
      outputOf(summary('256 Tests: 1 Failed: 1'), "#   Failed test 'x'\n#   at lib/T.pm line 3.\n# boom\n"),
    )
    expect(cases).toMatchObject([{ name: 'x', suite: 't/a.t', file: 'lib/T.pm', line: 3, message: 'boom' }])
  })

  test('a run with no totals is not finished', () => {
    expect(prove.read(outputOf('t/a.t .. ok\nt/b.t .. '))[0].finished).toBe(false)
  })
})
