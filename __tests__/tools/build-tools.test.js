import { bazel } from '../../src/tools/bazel/console.js'
import { ctest } from '../../src/tools/ctest/console.js'
import { brief, reasonsOf } from '../support/brief.js'
import { outputOf } from '../support/output.js'

const read = (reader, ...lines) => reader.read(outputOf(lines.join('\n')))

describe('ctest', () => {
  const FAILED = ['Test project /app', '    Start 1: a b', '1/2 Test #1: a b ....***Failed    0.00 sec']

  test('a run that stops at its first failure is incomplete, and says how to see why', () => {
    const [run] = read(ctest, ...FAILED, '0% tests passed, 1 tests failed out of 1')
    expect([brief(run), reasonsOf(run)]).toEqual([['failed /a b'], ['incomplete']])
    expect(run.hints).toEqual([expect.stringContaining('--output-on-failure')])
  })

  test("a framework's first failed check is the error", () => {
    const output = ['a.cc:7: FAILED:', '  REQUIRE( x == 2 )', '='.repeat(79), 'Connection refused']
    expect(read(ctest, ...FAILED, ...output)[0].cases).toMatchObject([
      { file: 'a.cc', line: 7, message: 'REQUIRE( x == 2 )', trace: 'a.cc:7: FAILED:\n  REQUIRE( x == 2 )' },
    ])
  })
})

describe('Bazel', () => {
  test('only the folders of cached targets keep their old reports', () => {
    const runs = read(
      bazel,
      '//a/b:c  (cached) PASSED in 0.1s',
      '//:d  PASSED in 0.1s',
      'Executed 1 out of 2 tests: 2 tests pass.',
    )
    const reportPaths = ['bazel-testlogs/a/b/c/test.xml', 'bazel-testlogs/d/test.xml']
    expect(runs).toMatchObject([{ cachedFolders: ['bazel-testlogs/a/b/c'], reportPaths }])
  })

  test('a target with no status is incomplete, and unlisted passes count', () => {
    const runs = read(bazel, '//:a  NO STATUS', 'Executed 1 out of 2 tests: 1 test passes and 1 was skipped.')
    expect([runs.flatMap(brief), runs.flatMap(reasonsOf)]).toEqual([['passed /'], ['incomplete']])
  })
})
