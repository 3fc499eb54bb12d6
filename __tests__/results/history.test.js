import { createContext } from '../../src/present/context.js'
import { renderSummary } from '../../src/present/summary/summary.js'
import { renderTerminal } from '../../src/present/terminal.js'
import { seriesOf } from '../../src/results/history/series.js'
import { Table } from '../../src/results/history/table.js'
import { isWorthKeeping } from '../../src/results/history/worth-keeping.js'
import { serialiseResult } from '../../src/results/result-file.js'
import { gateInProcess } from '../support/in-process.js'
import { blind, failed, observation, passed, result, skipped } from './samples.js'

const KINDS = { p: passed, f: failed, b: blind, s: skipped }
/** `ppf` is two passes and a failure, and the rest of the hundred cases pass. */
const suite = (letters = '', more) =>
  [...letters.padEnd(100, 'p')].map((letter, n) => KINDS[letter](`q${n}`, more?.(n)))
const file = (cases, more) => serialiseResult(result([observation(cases, more)]), text => text)
const DETECT = { 'detect-regression': '10%' }

function against(earlier, now, inputs) {
  const texts = [...earlier, now].map(run => (typeof run === 'string' ? run : file(run)))
  const files = Object.fromEntries(
    texts.map((text, run) => [run < earlier.length ? `runs/${run + 1}.json` : 'now.json', text]),
  )
  return gateInProcess({ reports: '**/*.json', baseline: 'runs/*.json', ...inputs }, { files })
}

async function views(seen) {
  const context = await createContext(seen, { env: {}, masked: [], root: '.' })
  return [renderSummary(seen, context, 1e6), renderTerminal(seen, context, false)]
}

describe('detect-regression', () => {
  const earlier = Array(12).fill(suite('fff'))

  test.each([
    ['the same failures', earlier, suite('fff'), 'pass', []],
    ['three more', earlier, suite('ffffff'), 'fail', ['regressed']],
    ['three more that are blind', earlier, suite('fffbbb'), 'blind', ['credit']],
    ['blind cases that always fail', earlier, suite('bbb'), 'pass', ['credit']],
    ['new cases that fail', earlier, [...suite('fff'), ...['x', 'y', 'z'].map(name => failed(name))], 'pass', []],
    ['the failures of the newest run', [...earlier, suite('f'.repeat(20))], suite('f'.repeat(20)), 'pass', []],
    ['no history', [], suite(), 'blind', ['underpowered']],
    ['too few cases', [suite().slice(0, 20)], suite().slice(0, 20), 'blind', ['underpowered']],
  ])('with %s', async (_, runs, now, verdict, reasons) => {
    expect((await against(runs, now, DETECT)).judgement).toMatchObject({ verdict, reasons })
  })

  test('sees scores fall although every case still passes, and says where', async () => {
    const scored = (score, cost) =>
      file(
        suite('', n => ({ suite: n < 50 ? 'qa' : 'safety', score: n < 50 ? 0.92 : score, scores: { judge: score } })),
        { counters: { cost } },
      )
    const seen = await against(Array(3).fill(scored(0.92, 1)), scored(0.44, 8), DETECT)
    const [summary, terminal] = await views(seen)
    for (const view of [summary, terminal]) {
      expect(view).toContain('Fail: regressed, 100 of 100')
      expect(view).toContain('Score 0.68, against 0.92 in 3 earlier runs of the same 100 cases: −0.24 (95% interval')
      expect(view).toContain('The smallest drop that this run could have seen')
      expect(view).toContain('`███▁` (0.68 to 0.92)')
    }
    expect(summary).toContain(
      '| `cost` | 1 | 8 | +700% |\n| Scorer `judge` | 0.92 | 0.44 | −0.48 |\n| Suite `safety` | 0.92 | 0.44 | −0.48 |',
    )
    expect(terminal).toContain('`safety` −0.48, `qa` 0')
  })

  test('compares totals', async () => {
    const totals = failures => suite('f'.repeat(failures)).map(found => ({ ...found, suite: '', name: '' }))
    const verdictOf = async failures =>
      (await against([4, 6, 5, 5, 3, 7, 5, 4, 6].map(totals), totals(failures), DETECT)).judgement.verdict
    expect([await verdictOf(6), await verdictOf(17)]).toEqual(['pass', 'fail'])
  })

  test("a shard's regression fails the roll-up", async () => {
    const shard = serialiseResult(await against(earlier, suite('ffffff'), DETECT), text => text)
    const { judgement } = await gateInProcess(
      { reports: 'a.json', 'min-pass-rate': '0' },
      { files: { 'a.json': shard } },
    )
    expect(judgement.reasons).toEqual(['regressed'])
  })
})

describe('a history of plain tests', () => {
  test('gives each failure its record, and lists what was mended', async () => {
    const seen = await against(
      ['pfpf', 'pffp', 'pfpp', 'pfppf'].map(run => suite(run)),
      suite('fffpp'),
    )
    for (const view of await views(seen)) {
      expect(view).toMatch(/q0[^]{0,20}broke, passed 4 of the last 4/)
      expect(view).toMatch(/q1[^]{0,20}already failing on the default branch, passed 0 of the last 4/)
      expect(view).toMatch(/q2[^]{0,20}flaky on the default branch, passed 3 of the last 4/)
      expect(view).toMatch(/1 (?:case )?mended/)
    }
  })

  test('shows the steady case that broke before the many that always fail', async () => {
    const seen = await against([suite('f'.repeat(30))], suite('f'.repeat(31)))
    for (const view of await views(seen)) expect(/q\d+/.exec(view)[0]).toBe('q30')
  })

  test('says for how long an allowed reason has hidden the same cases', async () => {
    const seen = await against(
      ['b', 'p', 'bb', 'bb'].map(run => suite(run)),
      suite('bbb'),
      { 'allow-blind': 'credit' },
    )
    for (const view of await views(seen))
      expect(view).toContain('Allowing `credit` has hidden the same 2 cases for 3 runs in a row.')
  })
})

describe('a glob of result files', () => {
  const sized = (size, run) => file(suite().slice(0, size), run && { origin: { commit: 'abc', run, gate: '' } })

  test('keeps the last twenty, of which 22.json is newer than 9.json', async () => {
    const { comparison, regression } = await against(
      Array.from({ length: 22 }, (_, run) => sized(50 + run)),
      suite(),
      DETECT,
    )
    expect([comparison.before.total, regression.runs]).toEqual([71, 20])
  })

  test('is in the order of the workflow runs, where the files name them', async () => {
    expect((await against([sized(60, 9), sized(70, 3)], suite())).comparison.before.total).toBe(60)
  })

  test('leaves out a drill', async () => {
    const drill = file([blind('a')], { drill: { reason: 'credit', calls: 1 } })
    expect((await against([sized(60), drill], suite())).comparison.before.total).toBe(60)
    expect((await against([drill], suite())).comparison).toEqual({ compared: false, why: 'The baseline is a drill.' })
  })

  test.each([
    ['cut short', text => text.slice(0, 300)],
    ['empty', () => ''],
    ['wrong in one case', text => text.replace('"outcome": "passed"', '"outcome": "green"')],
  ])('blocks if a file is %s', async (_, spoil) => {
    const { judgement } = await against([spoil(sized(100)), sized(100)], suite())
    expect(judgement).toMatchObject({
      verdict: 'blind',
      causes: [{ reason: 'unreadable-report', evidence: expect.stringContaining('runs/1.json') }],
    })
  })
})

describe('the cache', () => {
  /** Runs of the default branch, one after another. Gives the last result and what is saved by then. */
  async function onMain(runs, inputs, saved) {
    let seen
    for (const cases of runs) {
      const host = { restoreBaseline: async () => saved, masked: new Set(['Hunter2-Secret']) }
      seen = await gateInProcess(
        { reports: 'now.json', baseline: 'cache', ...inputs },
        { files: { 'now.json': file(cases) }, host },
      )
      if (isWorthKeeping(seen))
        saved = serialiseResult(seen, text => text.replace('Hunter2-Secret', '***'), seen.history())
    }
    return { ...seen, saved, kept: JSON.parse(saved ?? '{}').history }
  }

  test('keeps twenty runs, and only the cases that they hold', async () => {
    const { kept } = await onMain([[passed('a'), passed('gone')], ...Array(20).fill([passed('a'), passed('b')])])
    expect([kept.names, kept.runs.map(({ outcomes }) => outcomes)]).toEqual([['a', 'b'], Array(20).fill('pp')])
  })

  test('holds no secret, and still finds a case that is named by one', async () => {
    const { saved, kept } = await onMain(Array(2).fill([passed('logs in with Hunter2-Secret')]))
    expect([saved.includes('Hunter2'), kept.names]).toEqual([false, ['logs in with ***']])
  })

  test.each([
    ['that was underpowered or regressed', [suite(), suite('f'.repeat(20))], DETECT, 2],
    ['with a failed test', [suite(), suite('f')], {}, 2],
    ['with no baseline for its assert yet', [suite()], { assert: 'gate.passed >= baseline.passed' }, 1],
    ['with a false assert', [suite()], { assert: 'gate.passed > 100' }, 1],
    ['that is blind: no', [suite(), suite('b')], {}, 1],
    ['that is mostly blind: no', [suite(), suite('b'.repeat(60))], { ...DETECT, 'max-drop': '100%' }, 1],
    ['in which a whole file failed: no', [suite(), [...suite(), failed('a.js', { whole: true })]], {}, 1],
  ])('saves a run %s', async (_, runs, inputs, kept) => {
    expect((await onMain(runs, inputs)).kept.runs).toHaveLength(kept)
  })

  test('blocks once on a corrupt entry, which the next run of the default branch replaces', async () => {
    const { judgement, kept } = await onMain([suite()], {}, '{"format":')
    expect([judgement.reasons, kept.runs.length]).toEqual([['unreadable-report'], 1])
  })
})

describe("a case's series", () => {
  function valuesOf(...runs) {
    const table = new Table()
    for (const cases of runs) table.runs.push(table.columnOf([observation(cases)]))
    return seriesOf(table.cases, table.runs).map(({ values, step }) => [values, step])
  }
  const trials = letters => [...letters].map((letter, n) => KINDS[letter](`a (epoch ${n})`, { trialOf: 'a' }))

  test.each([
    ['is the mean of its repeats', [trials('pf'), trials('ff')], [[[0.5, 0], 0.5]]],
    ['takes as many repeats from each run', [trials('pfff'), trials('p')], [[[1, 1], 1]]],
    [
      'leaves out a run with fewer than most',
      [trials('pf'), trials('pb'), trials('pp'), trials('fp')],
      [[[0.5, undefined, 1, 0.5], 0.5]],
    ],
    [
      'follows a case that moved',
      [
        [passed('a'), failed('b')],
        [passed('b'), skipped('a')],
      ],
      [[[0, 1], 1]],
    ],
    [
      'is on a scale from 0 to 1',
      [[passed('a', { score: 80 })], [failed('a', { score: 20 })], [failed('a')]],
      [[[1, 0.25, 0], 0]],
    ],
    [
      'has a failure at the bottom, where it scored as well as a pass',
      [[passed('a', { score: 0.9 })], [failed('a', { score: 0.5 })], [failed('a', { score: 0.9 })]],
      [[[0.9, 0, 0], 0]],
    ],
    [
      'keeps the scores of a case that always fails',
      [[failed('a', { score: 0.4 })], [failed('a', { score: 0.2 })]],
      [[[0.4, 0.2], 0]],
    ],
    [
      'is of verdicts, where only some runs have a score',
      [[passed('a')], [passed('a', { score: 0.6 })]],
      [[[1, 1], 1]],
    ],
  ])('%s', (_, runs, series) => expect(valuesOf(...runs)).toEqual(series))
})
