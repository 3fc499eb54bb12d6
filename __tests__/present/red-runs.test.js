// What a contributor is told, from the command's own output to the summary and the annotations.
import { jest } from '@jest/globals'
import { wasAnnotated } from '../../src/present/annotated-before.js'
import { annotationsOf } from '../../src/present/annotations.js'
import { headline } from '../../src/present/headline.js'
import { renderSummary } from '../../src/present/summary/summary.js'
import { renderTerminal } from '../../src/present/terminal.js'
import { serialiseResult } from '../../src/results/result-file.js'
import { workspace } from '../support/gate.js'
import { RECORDINGS, replayed } from '../support/recordings.js'
import { contextOf, failed, resultOf } from './results.js'

let current
jest.unstable_mockModule('../../src/run/execute.js', () => ({
  execute: async (command, settings) => replayed(current, command, settings),
  inTemporaryFolder: undefined,
}))
// A replayed command ends at once, so work that is put off until it runs would outlast the tests.
jest.unstable_mockModule('../../src/model/meanwhile.js', () => ({ meanwhile: async () => undefined }))
const { gateInProcess } = await import('../support/in-process.js')

/** Every view of a run that prints as `recording` does, in a repository that holds `files`. */
async function shown(recording, files = [], env = {}) {
  current = typeof recording === 'string' ? RECORDINGS.find(({ name }) => name === `tests/${recording}`) : recording
  const result = await gateInProcess({ run: './run', reports: current.reports, ...current.inputs })
  const root = workspace(Object.fromEntries(files.map(file => [file, ''])))
  const context = await contextOf(result, { root, env })
  const annotations = annotationsOf(result, context, 10, trouble => wasAnnotated(trouble, result, context))
  return {
    result,
    context,
    headline: headline(result),
    summary: renderSummary(result, context, 65_000),
    terminal: renderTerminal(result, context, false),
    annotations,
    errors: annotations.filter(({ level }) => level === 'error'),
  }
}

const GREEN =
  '===== test session starts =====\ncollected 2 items\n\ntests/test_a.py ..  [100%]\n\n===== 2 passed in 0.01s =====\n'
const printing = (stdout, stderr = '', exitCode = 1) => ({ stdout, stderr, exitCode })
const inView = summary =>
  summary
    .replace(/<\/summary>[^]*?<\/details>/g, '')
    .split(/\n+|<br>/)
    .filter(Boolean)

describe('a compile or import error', () => {
  test.each([
    ['go--build-failed', 'pdf/pdf.go', 3],
    ['cargo--compile-error', 'src/lib.rs', 19],
    ['pytest--import-error', 'tests/test_pdf.py', 1],
    ['jest--import-error', 'test/pdf.test.js', 1],
    ['node-test--import-error-spec', 'broken.test.js', 3],
    ['maven--load-error', 'src/test/java/shop/PdfTest.java', 2],
    ['bats--syntax-error-tap', 'test/shop.bats', 7],
  ])('of %s is an error on %s:%d, with no allowance and no percentage', async (name, file, line) => {
    const { errors, summary } = await shown(name, [file])
    expect(errors).toMatchObject([{ file, line }])
    expect(summary).toContain(`${file}:${line}`)
    expect(summary).not.toMatch(/says nothing about the code|allow-blind|%|🟩/)
  })

  test("in a module that the tests import lands there, without Python's own frames", async () => {
    const error = [
      '/usr/lib/python3.12/importlib/__init__.py:88: in import_module',
      '    return _bootstrap._gcd_import(name[level:], package, level)',
      '<frozen importlib._bootstrap>:1390: in _gcd_import',
      '    ???',
      'tests/test_a.py:1: in <module>',
      '    import shop',
      'E     File "shop.py", line 8',
      'E       def total(cart)',
      'E                      ^',
      "E   SyntaxError: expected ':'",
    ].join('\n')
    const sections = ['a', 'b'].map(name => `_____ ERROR collecting tests/test_${name}.py _____\n${error}\n`)
    const stdout = `===== test session starts =====\ncollected 0 items / 2 errors\n\n===== ERRORS =====\n${sections.join('')}===== 2 errors in 0.10s =====\n`
    const { errors, summary } = await shown(printing(stdout, '', 2), ['shop.py', 'tests/test_a.py'])
    expect(errors).toMatchObject([{ file: 'shop.py', line: 8 }])
    expect(errors[0].message).toMatch(/def total\(cart\)\n +\^\nSyntaxError: expected ':'$/)
    expect(summary).toContain('and 1 more with this message')
    expect(summary).not.toMatch(/importlib|^E /m)
  })

  test('before any runner started is placed from the log', async () => {
    const { errors, summary } = await shown(
      printing("src/a.ts(7,3): error TS2304: Cannot find name 'prot'.\n", '', 2),
      ['src/a.ts'],
    )
    expect(errors).toMatchObject([{ file: 'src/a.ts', line: 7 }])
    expect(summary.match(/Cannot find name/g)).toHaveLength(1)
  })
})

describe('an unexplained exit', () => {
  test('says its error once, and not as a line without effect', async () => {
    const { summary } = await shown(printing(`${GREEN}src/a.ts(3,1): error TS2304: Cannot find name 'prot'.\n`, '', 2))
    expect(summary.match(/Cannot find name/g)).toHaveLength(1)
  })

  test.each([
    ['a type error', "src/a.ts:7:3 - error TS2304: Cannot find name 'prot'."],
    ['a Python type error', 'src/a.ts:7: error: Name "prot" is not defined  [name-defined]'],
    ['a lint error', 'src/a.ts:7:1: F401 `os` imported but unused'],
    ['a lint error under its file', "src/a.ts\n  7:3  error  'prot' is not defined  no-undef"],
    ['a lint error above its place', 'F401 [*] `os` imported but unused\n --> src/a.ts:7:8'],
  ])('quotes %s, and is annotated there', async (_, error) => {
    const { errors, summary, terminal } = await shown(printing(`${GREEN}${error}\n${'cleaning up\n'.repeat(50)}`), [
      'src/a.ts',
    ])
    expect(errors).toMatchObject([{ file: 'src/a.ts', line: 7, message: expect.stringContaining(error) }])
    expect(summary).toContain(`\n${error}\n`)
    expect(terminal).toContain(error.split('\n')[0])
    expect(summary + terminal).not.toMatch(/🟩|█|cleaning up/)
  })

  test.each([
    ['jest--coverage-threshold', 'does not meet "global" threshold'],
    ['pytest--coverage-threshold', 'Required test coverage of 95% not reached'],
    ['vitest--unhandled-rejection', 'TypeError: mailer.send is not a function'],
  ])('of %s quotes %j', async (name, words) => {
    const { errors, summary } = await shown(name)
    expect(summary).toContain(words)
    expect(errors).toMatchObject([{ message: expect.stringContaining(words) }])
  })

  test("does not take a warning, or a test's log, for its cause", async () => {
    const stdout = GREEN.replace('\n\n=', '\nfixture.c:1:2: error: as the test expects\n\n=')
    const { result } = await shown(printing(`${stdout}a.c:1:2: warning: unused\n`, 'upload refused\n'))
    expect(result.observations[0].run.excerpt).toMatchObject({
      kind: 'end',
      text: expect.stringMatching(/upload refused$/),
    })
  })

  test('else quotes the end of both pipes, bounded and redacted in every view', async () => {
    const secret = 'QZJXQZJX-planted-QZJX-0123'
    const noise = Array.from({ length: 20_000 }, (_, n) => `step ${n}\n`).join('')
    const stderr = `${noise}${'a '.repeat(495)}${secret}\n${'QZJX'.repeat(16)}\n::add-mask::QZJX\nupload with ${secret} refused\n`
    const { result, context, summary, terminal, errors } = await shown(
      printing(`${GREEN}${noise}last word\n`, stderr),
      [],
      { API_TOKEN: secret },
    )
    expect(result.observations[0].run.excerpt.text.split('\n')).toHaveLength(20)
    for (const view of [summary, terminal, errors[0].message, serialiseResult(result, context.redact)]) {
      expect(view).toMatch(/last word[^]*upload with \*\*\* refused/)
      expect(view).not.toContain('QZ')
    }
  })

  test('a plain failure keeps no lines of the log', async () => {
    expect((await shown('pytest--assertion-failure')).result.observations[0].run.excerpt).toBeUndefined()
  })
})

test('a missing runner that makes the run blind is not also called a line without effect', async () => {
  const { summary } = await shown(printing(GREEN, 'bash: line 1: rspec: command not found\n', 0))
  expect(summary).toContain('Blind: tool missing')
  expect(summary).not.toContain('without effect')
})

test('a command that fails before any result is not told to name a report', async () => {
  const { headline, summary } = await shown(printing('', 'Unknown script: tset\n'))
  expect(headline).toBe('Blind: the command failed before any result')
  expect(summary).toContain('Unknown script: tset')
  expect(summary).not.toMatch(/allow-blind|Name a report/)
})

test.each([
  ['go--panic-json', /^Fail: 2 failed, 4 measured, total unknown$/],
  ['pytest--sigkill', /^Blind: killed, 2 cases measured, total unknown$/],
])('%s was cut off, and claims no percentage', async (name, expected) => {
  const { headline, summary } = await shown(name)
  expect(headline).toMatch(expected)
  expect(inView(summary).join('\n')).not.toMatch(/\d%\)|🟩|allow-blind/)
})

test('a failed hook hides how many tests there are', async () => {
  const { headline, summary } = await shown(
    printing(
      '  1 passing (3ms)\n  1 failing\n\n  1) db\n       "before all" hook for "reads":\n     Error: no rows\n',
      '',
    ),
  )
  expect(headline).toBe('Fail: 1 failed, 2 measured, total unknown')
  expect(inView(summary).join('\n')).not.toMatch(/\d%\)|🟩/)
})

describe('a failure is annotated once', () => {
  test.each(['vitest--assertion-failure-github-actions-console', 'jest--github-actions-one-failure'])(
    'where %s annotates it',
    async name => {
      const { result, context, annotations } = await shown(name)
      expect(annotations.map(({ level }) => level)).toEqual(['notice'])
      // A check run has annotations of its own.
      expect(annotationsOf(result, context, 10)).toHaveLength(2)
    },
  )

  test('but a namesake in another file is a failure of its own', async () => {
    const cases = ['a', 'b'].map(name =>
      failed('adds', 'no', { suite: `${name}.test.js`, file: `${name}.test.js`, line: 3 }),
    )
    const annotated = [{ title: 'a.test.js > adds', file: '/ci/src/sum.js', line: 1 }]
    const result = resultOf('fail', { cases, run: { annotated } })
    const context = await contextOf(result, { root: workspace({ 'a.test.js': '', 'b.test.js': '' }) })
    expect(context.survey.failed.map(each => wasAnnotated(each, result, context))).toEqual([true, false])
  })

  test('and not again by the roll-up of the same workflow run', async () => {
    const leg = (job, run) => ({ job, origin: { run }, cases: [failed('adds', 'no')] })
    const result = resultOf('fail', { origin: { run: 7 } }, { merged: [leg('test', 7), leg('test', 6), leg('', 7)] })
    const context = await contextOf(result)
    expect(context.survey.failed.map(each => wasAnnotated(each, result, context))).toEqual([true, false, false])
  })
})

test.each([
  ['a helper', { trace: '  at test/helpers/check.js:2:1\n  at test/cart.test.js:9:1' }, 'test/cart.test.js'],
  ['the code under test', { suite: 'test.test_cart.TestCart', trace: 'shop.py:4: KeyError' }, 'test/test_cart.py'],
])("a failure lands on the test's file rather than in %s", async (_, facts, file) => {
  const result = resultOf('fail', { cases: [failed('adds', 'no', facts)] })
  const root = workspace({ [file]: '', 'test/helpers/check.js': '', 'shop.py': '' })
  expect(annotationsOf(result, await contextOf(result, { root }), 10)[1].file).toBe(file)
})

test.each(['pytest--healthy', 'gotestsum--healthy-standard-verbose', 'prove--skips-verbose'])(
  'the pass of %s is a few lines, though another reader may retell it',
  async name => {
    const { summary, terminal } = await shown(name)
    expect(inView(summary).length).toBeLessThanOrEqual(4)
    expect(terminal.match(/^· /gm)).toHaveLength(1)
  },
)

test.each([
  ['ctest--healthy-skip-and-disabled', 'JUnit XML'],
  ['jest--trap-noisy-passing-logs-console', 'a console'],
])('%s shows its durations from %s, folded away, and stores them', async name => {
  const { result, context, summary } = await shown(name)
  expect(summary).toMatch(/<details>[^]*The slowest cases[^]*\| \d+ ms \|/)
  expect(serialiseResult(result, context.redact)).toMatch(/"cases": [^]*"seconds": 0\.\d[^]*"findings"/)
})

test.each([
  ['jest--syntax-error-console', 'x.test.js', 2, /^Did not build: .*\nSyntaxError: /],
  ['node-test--syntax-error-spec', 'x.test.mjs', 2, /SyntaxError: /],
  ['node-test--throws-after-test-spec', 'x.test.mjs', 1, /created the error "Error: late"/],
  ['minitest--load-error', 'x_test.rb', 2, /cannot load such file/],
  ['playwright--expected-failure-passes', 'x.spec.js', 1, /^Failed: .*\nExpected to fail, but passed\.$/],
  ['go--benchmark-fails', 'x/x_test.go', 3, /BenchmarkX\n.*bad/],
])('%s marks %s:%d with the words of the error', async (name, file, line, message) => {
  expect((await shown(name, [file])).errors).toMatchObject([{ file, line, message: expect.stringMatching(message) }])
})

test("a crash of Python quotes the test's frame, and none of the runner's", async () => {
  const { summary } = await shown('pytest--segfault-quiet')
  expect(summary).toMatch(/Fatal Python error: Segmentation fault[^]*line 2 in test_x/)
  expect(summary).not.toContain('pluggy')
})
