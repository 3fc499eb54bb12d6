import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { count } from '../../src/model/counts.js'
import { Unreadable } from '../../src/model/unreadable.js'
import { isResultFile, parseResult, serialiseResult } from '../../src/results/result-file.js'
import { failed, fullResult, observation, passed, result, skipped } from './samples.js'

const hiding = secret => text => text.replaceAll(secret, '***')
const written = (sample, redact = text => text) => JSON.parse(serialiseResult(sample, redact))

describe('writing', () => {
  test('the verdict, counts, fractions and reasons are at the top', () => {
    expect(written(fullResult('x'))).toMatchObject({
      version: 1,
      verdict: 'fail',
      blocks: true,
      counts: { passed: 4, failed: 1, blind: 1, skipped: 1, measured: 5, total: 7 },
      measuredFraction: 5 / 7,
      passRate: 0.8,
      score: 0.75,
      reasons: ['credit', 'no-report'],
    })
  })

  test('a ratio over nothing is null', () => {
    expect(written(result([observation([])]))).toMatchObject({ measuredFraction: null, passRate: null, score: null })
  })

  test('a run that was cut off has no measured fraction', () => {
    const cut = result([observation([passed('a')])], { verdict: 'blind', causes: [{ reason: 'incomplete' }] })
    expect(written(cut)).toMatchObject({ measuredFraction: null, passRate: 1 })
  })

  test('every foreign string is redacted, the names of counters and jobs too', () => {
    expect(written(fullResult('hunter2'), hiding('hunter2'))).toEqual(written(fullResult('***')))
  })

  test.each(['fail', 'pass', 'credit', 'exit', 'read', 'require', 'cases', 'gate'])(
    'the file still opens when the command masked "%s"',
    async word => {
      const { observations } = await parseResult(written(fullResult('x'), hiding(word)))
      expect(count(observations[1].cases).measured).toBe(5)
    },
  )

  test('two jobs whose names redact alike both keep their results', () => {
    const sample = result([observation([], { needs: { a1: 'failure', a2: 'success' } })])
    const [{ needs }] = written(sample, text => text.replace(/a\d/, '***')).observations
    expect(Object.values(needs)).toEqual(['failure', 'success'])
  })

  test('a long error is redacted before it is cut', () => {
    const message = `${'x'.repeat(16 * 1024 - 5)}hunter2hunter2${'y'.repeat(1e6)}`
    const text = serialiseResult(result([observation([failed('a', { message })])]), hiding('hunter2hunter2'))
    expect(text).not.toContain('hunt')
    expect(text.length).toBeLessThan(20_000)
  })

  test('cases known only by their number take one entry', () => {
    const cases = [...Array(100_000).fill(passed('')), failed(''), passed('a'), passed('a')]
    expect(written(result([observation(cases)])).observations[0].cases.map(({ times }) => times)).toEqual([
      100_000,
      undefined,
      undefined,
      undefined,
    ])
  })
})

describe('reading', () => {
  test('gives back whole observations', async () => {
    const sample = fullResult('x')
    expect((await parseResult(written(sample))).observations).toEqual(sample.observations)
  })

  test('gives back any list of cases, in order', async () => {
    const anyCase = fc
      .tuple(fc.constantFrom(passed, failed, skipped), fc.constantFrom('', '', 'a', '\ud800"\n'))
      .map(([make, name]) => make(name))
    await fc.assert(
      fc.asyncProperty(fc.array(anyCase, { maxLength: 30 }), async cases => {
        const { observations } = await parseResult(written(result([observation(cases)])))
        expect(observations[0].cases).toEqual(cases)
      }),
      { seed: 1 },
    )
  })

  // Users keep these files as baselines. The fixture is never written again.
  test('opens a file of the first release', async () => {
    const document = JSON.parse(readFileSync(new URL('../fixtures/results/version-1.json', import.meta.url)))
    const { observations } = await parseResult(document)
    expect(count(observations.flatMap(({ cases }) => cases))).toEqual(document.counts)
    expect(observations[1]).toMatchObject({ leg: 'linux, api', findings: [{ reason: 'no-report' }] })
  })

  test('passes over fields that a later release added', async () => {
    const { observations } = await parseResult(written(result([observation([passed('a', { owner: 'x' })])])))
    expect(observations[0].cases).toEqual([passed('a')])
  })

  test('a number that JSON cannot hold does not spoil the file', async () => {
    const sample = result([observation([passed('a', { line: NaN })], { counters: { rate: Infinity } })])
    expect((await parseResult(written(sample))).observations).toEqual([observation([passed('a')])])
  })

  test("drops hints, which are Markdown, since the file may be a fork's", async () => {
    const { observations } = await parseResult(written(result([observation([], { hints: ['@everyone'] })])))
    expect(observations[0].hints).toEqual([])
  })

  test.each([
    ['a newer version', file => (file.version = 2), /version 2 .* reads up to 1/],
    ['no version', file => delete file.version, /at version$/],
    ['another kind of file', file => delete file.format, /not a result file/],
    ['no observation', file => (file.observations = []), /at observations$/],
    ['an unknown outcome', file => (file.observations[1].cases[0].outcome = 'ok'), /observations.1.cases.0.outcome/],
    ['an unknown reason', file => (file.observations[1].findings[0].reason = 'new'), /findings.0.reason/],
    ['a failure that counts for nothing', file => (file.observations[1].cases[1].times = 0), /cases.1.times/],
    ['too many cases', file => (file.observations[1].cases[0].times = 1e12), /past the limit/],
  ])('refuses %s', async (_, spoil, message) => {
    const file = written(fullResult('x'))
    spoil(file)
    await expect(parseResult(file)).rejects.toThrow(Unreadable)
    await expect(parseResult(file)).rejects.toThrow(message)
  })

  test('tells a result file from other JSON', () => {
    expect(isResultFile(written(fullResult('x')))).toBe(true)
    expect([null, 'text', [], { format: 'junit' }, { version: 1, verdict: 'pass' }].filter(isResultFile)).toEqual([])
  })
})
