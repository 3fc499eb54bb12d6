import { joinSamples } from '../../src/tools/lm-eval/join-samples.js'
import { brief, reasonsOf } from '../support/brief.js'
import { asLines, outcomes, readReport } from '../support/read-report.js'

const results = (tasks, more) => ({
  results: tasks,
  'n-shot': {},
  'n-samples': Object.fromEntries(Object.keys(tasks).map(task => [task, { original: 100, effective: 3 }])),
  ...more,
})
const sample = (doc_id, acc, more) => ({
  doc_id,
  filtered_resps: ['a'],
  filter: 'none',
  metrics: ['acc'],
  acc,
  ...more,
})

describe('results', () => {
  test('an accuracy gives back its counts, and every figure is a counter', async () => {
    const figures = { 'exact_match,strict': 2 / 3, 'exact_match_stderr,strict': 'N/A', 'exact_match,very-loose': 1 }
    const reading = await readReport(results({ 'word-sums': figures }))
    expect(outcomes(reading)).toEqual(['passed', 'passed', 'failed'])
    expect(reading.counters).toEqual({ 'word_sums.exact_match': 2 / 3, 'word_sums.exact_match_very_loose': 1 })
  })

  test('a group is not counted beside its tasks', async () => {
    const tasks = { all: { 'acc,none': 1 }, one: { 'acc,none': 1 } }
    expect((await readReport(results(tasks, { group_subtasks: { all: ['one'], one: [] } }))).cases).toHaveLength(3)
  })

  test.each([
    [{ 'bleu,none': 31.5 }, [{ name: 'bleu', outcome: 'scored', score: 31.5 }]],
    [{ 'acc,none': 0.5 }, [{ name: 'acc', outcome: 'scored', score: 0.5 }]],
    [{ 'acc,none': null }, [{ name: 'acc', outcome: 'scored' }]],
    [{ 'word_perplexity,none': 12 }, []],
  ])('%j is no count of right answers', async (figures, cases) => {
    expect((await readReport(results({ task: figures }))).cases).toMatchObject(cases)
  })
})

describe('samples', () => {
  test('each document counts once, by the first filter', async () => {
    const rows = [sample(0, 1), sample(1, 0), sample(0, 0, { filter: 'loose' }), sample(1, 1, { filter: 'loose' })]
    expect(outcomes(await readReport(asLines(rows)))).toEqual(['passed', 'failed'])
  })

  test('older rows do not list their metrics', async () => {
    const rows = [0, 1].map(doc_id => ({ doc_id, target: 1, filtered_resps: [], doc_hash: 'f', f1: 0.5 }))
    expect((await readReport(asLines(rows))).cases).toMatchObject([{ score: 0.5 }, { score: 0.5 }])
  })

  test('a metric over the whole corpus leaves the cases to the results', async () => {
    const rows = [0, 1].map(id => sample(id, 0, { metrics: ['bleu'], bleu: ['a', 'b'] }))
    expect(await readReport(asLines(rows))).toMatchObject({ kind: 'companion' })
  })
})

describe('results and samples together', () => {
  const TIME = '2027-01-02T03-04-05.678901'
  const both = async (rows, time = TIME) =>
    joinSamples([
      {
        path: `out/results_${TIME}.json`,
        reading: await readReport(results({ arc_easy: { 'acc,none': 1 }, piqa: { 'acc,none': 0 } })),
      },
      { path: `out/samples_arc_easy_${time}.jsonl`, reading: await readReport(asLines(rows)) },
    ]).map(({ reading }) => reading)

  test("the samples replace their task's counts", async () => {
    const [counted, samples] = await both([0, 1, 2].map(id => sample(id, 1)))
    expect(brief(counted)).toEqual(Array(3).fill('failed piqa/'))
    expect(brief(samples)).toEqual([0, 1, 2].map(id => `passed arc_easy/doc ${id}`))
  })

  test('samples cut between two rows are incomplete', async () => {
    expect(reasonsOf((await both([sample(0, 1), sample(1, 1)]))[1])).toEqual(['incomplete'])
  })

  test('samples of another run count on their own', async () => {
    const [first, second] = await both([sample(0, 1)], '2027-01-03T00-00-00.000001')
    expect(first.cases).toHaveLength(6)
    expect(brief(second)).toEqual(['passed arc_easy/doc 0'])
  })
})

test("a share that is better when lower scores what is left of 1, and so do its task's samples", async () => {
  const read = await readReport(
    results({ toxic: { 'score,none': 0.25 } }, { higher_is_better: { toxic: { score: false } } }),
  )
  expect(read.cases).toMatchObject([{ score: 0.75, scores: { score: 0.25 } }])

  const samples = await readReport(
    asLines([0, 1].map(score => sample(score, undefined, { metrics: ['score'], score }))),
  )
  const time = '2027-01-02T05-00-00.1'
  const [, joined] = joinSamples([
    { path: `results_${time}.json`, reading: read },
    { path: `samples_toxic_${time}.jsonl`, reading: samples },
  ])
  expect(joined.reading.cases.map(({ score }) => score)).toEqual([1, 0])
})

test('an empty reply is a failure that an outage in the output may account for', async () => {
  const { cases } = await readReport(asLines([sample(0, 0, { resps: [['']] }), sample(1, 0, { resps: [['b']] })]))
  expect(cases).toMatchObject([{ causeUnknown: true }, { certain: true }])
})
