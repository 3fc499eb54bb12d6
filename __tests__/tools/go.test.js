import { readConsole } from '../../src/read/read-console.js'
import { goJsonLog, goJsonReport } from '../../src/tools/go/json.js'
import { goTest } from '../../src/tools/go/console.js'
import { gotestsum } from '../../src/tools/gotestsum/console.js'
import { brief, reasonsOf } from '../support/brief.js'
import { outputOf } from '../support/output.js'
import { OPTIONS } from '../support/options.js'

const read = (reader, ...lines) => reader.read(outputOf(lines.join('\n')))
const ran = (name, result, ...logs) => [`=== RUN   ${name}`, ...logs, `--- ${result}: ${name} (0.00s)`]
const OK = 'ok  \tapp\t0.1s'
const FAILED = 'FAIL\tapp\t0.1s'

describe('go test', () => {
  test('an error has its place, and none of what the test wrote to a pipe', () => {
    const logs = ['connection refused', '    a_test.go:7: got 1, want 2', '    a_test.go:9: closing']
    const [{ cases }] = read(goTest, ...ran('TestA', 'FAIL', ...logs), 'FAIL', FAILED)
    expect(cases).toEqual([
      {
        outcome: 'failed',
        name: 'TestA',
        suite: 'app',
        file: 'a_test.go',
        line: 7,
        message: 'got 1, want 2',
        trace: 'a_test.go:7: got 1, want 2\na_test.go:9: closing',
      },
    ])
  })

  test('a parent keeps a complaint of its own, but not a log', () => {
    const parentWith = log =>
      read(
        goTest,
        '--- FAIL: TestA (0.00s)',
        `    a_test.go:3: ${log}`,
        '    --- FAIL: TestA/b (0.00s)',
        '        a_test.go:5: refused',
        'FAIL',
        FAILED,
      )[0].cases[0]
    expect(parentWith('starting').message).toBe('refused')
    expect(parentWith('3 rows left, want 0').message).toBe('3 rows left, want 0')
  })

  test('a second, passing round does not undo the first', () => {
    const [run] = read(goTest, ...ran('TestA', 'FAIL'), 'FAIL', ...ran('TestA', 'PASS'), 'PASS', OK)
    expect(brief(run)).toEqual(['failed app/TestA', 'passed app/TestA'])
  })

  test('a package that is ok while a test still runs is incomplete', () => {
    expect(reasonsOf(read(goTest, ...ran('TestA', 'PASS'), '=== RUN   TestB', OK)[0])).toEqual(['incomplete'])
  })

  test('a package that fails after its tests pass is a whole failure', () => {
    const [{ cases }] = read(goTest, ...ran('TestA', 'PASS'), 'PASS', 'found 2 leaked goroutines', FAILED)
    expect(cases[1]).toMatchObject({ outcome: 'failed', whole: true, message: 'found 2 leaked goroutines' })
  })

  test('a test binary run by itself finishes with its verdict', () => {
    expect(read(goTest, ...ran('TestA', 'PASS'), 'PASS')[0].finished).toBe(true)
    expect(read(goTest, ...ran('TestA', 'PASS'))[0].finished).toBe(false)
  })

  test('a build failure takes the words under its own heading, or else of what it imports', () => {
    const stderr = '# app/lib\nlib/a.go:3:1: undefined: x\n# app/b_test [app/b.test]\nb/b_test.go:9:2: undefined: y\n'
    const [{ cases }] = goTest.read(outputOf('FAIL\tapp/a [build failed]\nFAIL\tapp/b [build failed]\n', stderr))
    expect(cases).toMatchObject([
      { reason: 'not-built', whole: true, file: 'lib/a.go', line: 3 },
      { reason: 'not-built', whole: true, file: 'b/b_test.go', line: 9 },
    ])
  })

  test('says what plain output hides, and what was cached', () => {
    const [run] = read(goTest, OK, 'ok  \tapp/b\t(cached)')
    expect(run).toMatchObject({ detail: '1 of 2 packages cached', hints: [expect.stringContaining('`-v`')] })
    expect(read(goTest, ...ran('TestA', 'PASS'), 'PASS', OK)[0].hints).toBeUndefined()
  })
})

describe('go test -json', () => {
  const event = (Action, Package, Test) => ({ Action, Package, Test })

  test('events that end before their package does are incomplete', () => {
    const reading = goJsonReport.read([event('run', 'a', 'TestA'), event('pass', 'a', 'TestA')])
    expect([brief(reading), reasonsOf(reading)]).toEqual([['passed a/TestA'], ['incomplete']])
  })

  test('packages may interleave, among lines that are no events', () => {
    const events = [
      event('run', 'a', 'TestA'),
      event('run', 'b', 'TestA'),
      event('skip', 'b', 'TestA'),
      event('pass', 'a', 'TestA'),
      event('pass', 'a'),
      event('pass', 'b'),
    ]
    const text = ['go: downloading x v1', ...events.map(row => JSON.stringify(row)), 'FAIL\tc [build failed]'].join(
      '\n',
    )
    expect(goJsonLog.recognises(text)).toBe(true)
    expect(brief(goJsonLog.read(text))).toEqual(['blind c/c', 'passed a/TestA', 'skipped b/TestA'])
  })
})

describe('gotestsum', () => {
  test('names the passes of the github-actions format', () => {
    const [run] = read(
      gotestsum,
      '  PASS a/b.TestA (0.00s)',
      '::group::PASS TestB/x.Test (0.00s)',
      '::endgroup::',
      'DONE 2 tests in 1s',
    )
    expect(brief(run)).toEqual(['passed /TestB/x.Test', 'passed a/b/TestA'])
  })

  test('a build failure that is listed only among the errors counts', () => {
    const [run] = read(
      gotestsum,
      '=== Errors',
      '# app/a',
      'a/a.go:1:1: undefined: x',
      '',
      'DONE 1 tests, 1 error in 1s',
    )
    expect(brief(run)).toEqual(['blind app/a/app/a', 'passed /'])
  })

  test('leaves an earlier go test its own lines', async () => {
    const output = outputOf(['--- FAIL: TestA (0.00s)', 'FAIL', FAILED, '✓  b (3ms)', 'DONE 1 tests in 1s'].join('\n'))
    expect((await readConsole(output, OPTIONS)).flatMap(brief).sort()).toEqual(['failed app/TestA', 'passed /'])
  })
})
