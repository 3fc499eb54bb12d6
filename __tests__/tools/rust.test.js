import { cargoBuild } from '../../src/tools/cargo/build.js'
import { cargoTest } from '../../src/tools/cargo/console.js'
import { nextest } from '../../src/tools/nextest/console.js'
import { brief, reasonsOf } from '../support/brief.js'
import { outputOf } from '../support/output.js'

const read = (reader, ...lines) => reader.read(outputOf(lines.join('\n')))
const result = (passed, failed, filtered = 0) =>
  `test result: ${failed ? 'FAILED' : 'ok'}. ${passed} passed; ${failed} failed; 0 ignored; 0 measured; ${filtered} filtered out; finished in 0.00s`
const failing = (...logs) =>
  read(
    cargoTest,
    'running 1 test',
    'test a ... FAILED',
    'failures:',
    '---- a stdout ----',
    ...logs,
    'failures:',
    '    a',
    result(0, 1),
  )[0].cases

describe('cargo test', () => {
  test.each([
    ['since 1.73', ["thread 'a' panicked at src/lib.rs:4:5:", 'boom']],
    ['before 1.73', ["thread 'a' panicked at 'boom', src/lib.rs:4:5"]],
    [
      'in a joined thread',
      [
        "thread '<unnamed>' panicked at src/lib.rs:4:5:",
        'boom',
        "thread 'a' panicked at src/lib.rs:9:1:",
        'called `Result::unwrap()` on an `Err` value: Any { .. }',
      ],
    ],
  ])('reads a panic %s', (_, logs) => {
    const cases = failing('Error: connection refused', ...logs)
    expect(cases).toMatchObject([{ outcome: 'failed', message: 'boom', file: 'src/lib.rs', line: 4 }])
    expect(cases[0].trace).not.toContain('refused')
  })

  test('a whole block that a test printed is no block', () => {
    expect(failing('running 2 tests', 'test x ... ok', 'test y ... ok', result(2, 0))).toHaveLength(1)
  })

  test('a lone result line counts only where there is no block', () => {
    expect(brief(read(cargoTest, result(1, 0))[0])).toEqual(['passed /'])
    const [run] = cargoTest.read(outputOf(`running 1 test\ntest a ... ok\n${result(1, 0, 3)}`, result(0, 1)))
    expect([brief(run), run.deselected]).toEqual([['passed /a'], 3])
  })
})

describe('a build error', () => {
  const ERROR = [
    'error[E0425]: no `x`',
    ' --> src/lib.rs:2:1',
    '2 | connect("Connection refused")',
    '',
    'error: could not compile `app` (lib) due to 1 previous error',
  ]

  test('has its place, and no quoted source', () => {
    expect(read(cargoBuild, ...ERROR)[0].cases).toMatchObject([
      { reason: 'not-built', file: 'src/lib.rs', line: 2, trace: 'error[E0425]: no `x`\n --> src/lib.rs:2:1' },
    ])
  })

  test('is a log if the same build goes on, and stands if another one does', () => {
    expect(read(cargoBuild, ...ERROR, '   Doc-tests app')).toEqual([])
    expect(read(cargoBuild, ...ERROR, '    Finished `test` profile', '   Doc-tests other')).toHaveLength(1)
  })

  test('keeps the cause of a failed download', () => {
    const [{ cases }] = read(
      cargoBuild,
      'error: failed to get `serde` as a dependency',
      '',
      'Caused by:',
      '  Could not resolve host',
    )
    expect(cases[0].trace).toContain('Could not resolve host')
  })
})

describe('nextest', () => {
  const OLDER = [
    '    Starting 2 tests across 1 binaries',
    '        FAIL [   0.003s] app a',
    '--- STDOUT:              app a ---',
    'running 1 test',
    result(0, 1),
    '--- STDERR:              app a ---',
    "thread 'a' panicked at src/lib.rs:4:5:",
    'boom',
    '     Summary [   0.004s] 1/2 tests run: 0 passed, 1 failed, 0 skipped',
    '        FAIL [   0.003s] app a',
  ]

  test('reads output that is not indented, and a run that was cancelled', () => {
    const [run] = read(nextest, ...OLDER)
    expect(run.cases).toMatchObject([{ outcome: 'failed', suite: 'app', name: 'a', message: 'boom' }])
    expect(reasonsOf(run)).toEqual(['incomplete'])
  })

  test('the blocks that it echoes are not those of cargo test', () => {
    const [run] = read(cargoTest, ...OLDER, 'running 1 test', 'test src/lib.rs - f (line 1) ... ok', result(1, 0))
    expect(brief(run)).toEqual(['passed /src/lib.rs - f (line 1)'])
  })

  test.each([
    ['3 tests and 1 binary skipped via default-filter in profile.ci.overrides', 3],
    ['3 tests skipped that already passed', 3],
    ['3 tests skipped, including 1 test that already passed, and 1 test via profile.ci.default-filter', 2],
    ['3 tests and 2 binaries skipped, including 2 binaries via profile.ci.default-filter', 0],
  ])('(%s) deselects %d', (words, deselected) => {
    const summary = '     Summary [   0.004s] 1 test run: 1 passed, 3 skipped'
    expect(read(nextest, `    Starting 1 test across 1 binary (${words})`, summary)).toMatchObject([{ deselected }])
  })

  test('tests outside the default filter are deselected', () => {
    const [run] = read(
      nextest,
      '    Starting 1 test across 1 binary (3 tests skipped, including 2 tests via profile.default.default-filter)',
      '     Summary [   0.004s] 1 test run: 1 passed, 3 skipped',
    )
    expect([brief(run), run.deselected]).toEqual([['passed /', 'skipped /'], 2])
  })
})
