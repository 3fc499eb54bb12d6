import { stripVTControlCharacters } from 'node:util'
import { renderSummary } from '../../src/present/summary/summary.js'
import { renderTerminal } from '../../src/present/terminal.js'
import { blind, contextOf, failed, passed, resultOf, times } from './results.js'

const summaryOf = async (result, maxBytes = 2 ** 20) => renderSummary(result, await contextOf(result), maxBytes)

describe('when space runs out', () => {
  const result = resultOf(
    'fail',
    { cases: times(5000, n => failed(`ケース ${n}`, `${n} ${'値'.repeat(400)}`, { suite: `suite ${n % 500}` })) },
    {
      causes: [
        ...times(300, n => ({ reason: 'unreadable-report', evidence: `${n}.xml` })),
        { reason: 'timeout', evidence: '10m' },
      ],
    },
  )

  test.each([2 ** 20, 65_000, 20_000, 8000, 3000, 500, 90, 10, -1])(
    'the summary stays within %d bytes',
    async maxBytes => {
      const summary = await summaryOf(result, maxBytes)
      expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(Math.max(0, maxBytes))
      expect(summary.startsWith('## ❌ Fail: 5,000 failed')).toBe(maxBytes >= 90)
    },
  )

  test('detail goes first, and what is left out is counted', async () => {
    const [roomy, tight] = [await summaryOf(result), await summaryOf(result, 14_000)]
    expect(roomy).toContain('4,940 more not shown')
    expect(tight).toContain('4,990 not shown')
    expect(tight.match(/^❌/gm)).toHaveLength(10)
  })

  test('every reason keeps its row', async () => {
    const summary = await summaryOf(result, 3000)
    expect(summary).toMatch(/Unreadable report[^]*Timed out[^]*299 more not shown/)
  })
})

test('when nothing was measured no view has a rate or a score, and nothing gets a cross', async () => {
  const result = resultOf(
    'blind',
    { cases: times(4, n => blind(`q${n}`, 'credit', 'no credit', { suite: `s${n}`, score: 0 })) },
    {
      causes: [{ reason: 'credit', evidence: 'no credit', cases: 4 }],
      threshold: { minPassRate: 0.9 },
      comparison: {
        compared: true,
        before: { measured: 4 },
        newlyFailing: [],
        newlyBlind: [],
        newlySkipped: [],
        vanished: [],
        movedCounters: [{ name: 'pass_rate', before: 1, after: 0 }],
      },
    },
  )
  const views = (await summaryOf(result)) + renderTerminal(result, await contextOf(result), false)
  expect(views).toContain('0 of 4 cases measured')
  expect(views).not.toMatch(/%|rate|score|NaN|❌|✖/i)
})

test('failures that a threshold tolerates are folded away', async () => {
  const cases = [...times(9, n => passed(`q${n}`)), failed('q10', 'wrong')]
  const summary = await summaryOf(resultOf('pass', { cases }, { threshold: { minPassRate: 0.9 } }))
  expect(summary).toContain('Pass rate 90% (9 of 10 measured), against a `min-pass-rate` of 90%.')
  expect(summary).toContain('<details><summary>1 failed case</summary>')
  expect(summary).not.toContain('❌')
})

test('the same test on two legs is told apart, and each of 256 legs has a row', async () => {
  const merged = times(256, n => ({ leg: `shard ${n}`, cases: [n > 2 ? passed('adds') : failed('adds', 'no')] }))
  const summary = await summaryOf(resultOf('fail', {}, { merged }), 65_000)
  expect(summary).toMatch(/`adds \[shard 1\]`[^]*`adds \[shard 2\]`/)
  expect(summary.match(/^\| \S+ `test \(shard \d+\)`/gm)).toHaveLength(256)
})

test('on the command line an allowance is a flag', async () => {
  const result = resultOf(
    'blind',
    { job: '' },
    { causes: [{ reason: 'auth', evidence: '401', allowLine: "auth: it's*" }] },
  )
  expect(renderTerminal(result, await contextOf(result), false)).toContain(String.raw`--allow-blind 'auth: it'\''s*'`)
})

test('colour changes no word of the terminal view', async () => {
  const result = resultOf('fail', { cases: [passed('a'), failed('b', 'no')] })
  const [coloured, plain] = await Promise.all(
    [true, false].map(async on => renderTerminal(result, await contextOf(result), on)),
  )
  expect(coloured).toContain('\x1b[31m')
  expect(stripVTControlCharacters(coloured)).toBe(plain)
})

test('with needs alone, a failed job is in the table of jobs and not listed again as a case', async () => {
  const own = { needs: { build: 'failure' }, sources: [], cases: [failed('build', 'The job failed')] }
  const summary = await summaryOf(resultOf('fail', own))
  expect(summary.match(/.*`build`.*/g)).toEqual(['| `build` | ❌ failed |'])
})

test('a roll-up leads with its legs, the worst first, and says once what they all found', async () => {
  const warnings = [{ reason: 'network', evidence: 'ECONNRESET', times: 1 }]
  const merged = [passed('adds'), failed('adds', 'no')].map((found, n) => ({ leg: `${n}`, cases: [found], warnings }))
  const causes = times(2, () => ({ reason: 'no-report', evidence: 'No file matches e2e.xml' }))
  const summary = await summaryOf(resultOf('fail', {}, { merged, causes }))
  expect(summary).toMatch(/^## .*\n\n\| Leg .*\n.*\n\| ❌ `test \(1\)`.*\n\| ✅ `test \(0\)`/)
  expect(summary.match(/ECONNRESET|e2e\.xml/g)).toEqual(['e2e.xml', 'ECONNRESET'])
})

test('each suite has its time, and the five slowest cases come in order', async () => {
  const cases = [3, 9, 1, 7, 5, 8, 2].map(seconds => passed(`takes ${seconds}`, { suite: `s${seconds % 2}`, seconds }))
  const summary = await summaryOf(resultOf('pass', { cases }))
  expect(summary).toMatch(/`s1` .* 25 s \|\n.*`s0` .* 10 s \|/)
  expect(summary.match(/(?<=takes )\d/g)).toEqual(['9', '8', '7', '5', '3'])
})

test('failures with the very same lines show them once', async () => {
  const summary = await summaryOf(resultOf('fail', { cases: times(3, n => failed(`row ${n}`, 'expected true')) }))
  expect(summary.match(/expected true|the same error/g)).toEqual(['expected true', 'the same error', 'the same error'])
})
