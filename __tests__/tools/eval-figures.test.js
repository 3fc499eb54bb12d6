// What the eval tools record beside their verdicts: each scorer's value, repeats, cost, tokens and latency.
import { readFileSync } from 'node:fs'
import { readPrinted } from '../read/home-made/seen.js'
import { gateInProcess } from '../support/in-process.js'
import { asLines, outcomes, readReport } from '../support/read-report.js'

const recorded = path => readFileSync(new URL(`../recordings/evals/${path}`, import.meta.url), 'utf8')

describe('promptfoo', () => {
  test("keeps each check's score, the cost, the tokens of the judges too, and the mean latency", async () => {
    const { cases, counters } = await readReport(recorded('promptfoo-report--healthy/files/results.json'))
    expect(cases[0].scores).toEqual({ 'llm-rubric': 0.9, similar: 1 })
    expect(counters).toEqual({ cost: 0.000036, tokens: 360, latency_ms: expect.any(Number) })
  })

  test('repeats are trials of one test, and tests that only share a title are not', async () => {
    const row = (testIdx, vars) => ({ success: true, testIdx, promptIdx: 0, gradingResult: {}, vars })
    const rows = [row(0, { a: 'x', b: 1 }), row(1, { a: 'x', b: 1 }), row(2, { a: 'x', b: 2 })]
    const [first, second, third] = (await readReport(asLines(rows))).cases.map(({ trialOf }) => trialOf)
    expect(second).toBe(first)
    expect(third).not.toBe(first)
  })

  test('the console gives the tokens, on either pipe', async () => {
    const text = recorded('promptfoo--healthy/stdout.txt')
    for (const pipes of [[text], ['', text]])
      expect(await readPrinted(...pipes)).toMatchObject([{ format: 'promptfoo', counters: { tokens: 360 } }])
  })
})

test('evalite keeps each scorer and the latency', async () => {
  const { cases, counters } = await readReport(recorded('evalite-report--healthy/files/evalite.json'))
  expect(cases[0].scores).toEqual({ Factuality: 1, EmbeddingSimilarity: 1 })
  expect(counters.latency_ms).toBeGreaterThan(0)
})

test("Inspect's epochs are trials, and its usage adds up over the models", async () => {
  const usage = { 'acme/small': { total_tokens: 10, total_cost: 0.1 }, 'acme/judge': { total_tokens: 5 } }
  const sample = epoch => ({ id: 'a', epoch, scores: { match: { value: 'C' } }, model_usage: usage, total_time: epoch })
  const header = { eval: { task: 't', model: 'm', run_id: 'r', config: { epochs: 2 } }, status: 'success' }
  const { cases, counters } = await readReport({ ...header, samples: [sample(1), sample(2)] })
  expect(cases).toMatchObject(Array(2).fill({ trialOf: 'a', scores: { match: 1 } }))
  expect(counters).toEqual({ cost: 0.2, tokens: 30, latency_ms: 1500 })
})

test("a script's rows give the same", async () => {
  const row = (name, tone) => ({
    name,
    scores: { tone, facts: 1 },
    cost_usd: 0.25,
    usage: { total_tokens: 7 },
    seconds: 2,
  })
  const { cases, counters } = await readReport([row('a', 1), row('b', 0)])
  expect(cases[1].scores).toEqual({ tone: 0, facts: 1 })
  expect(counters).toEqual({ cost: 0.5, tokens: 14, latency_ms: 2000 })
})

describe('Braintrust', () => {
  test.each(['braintrust--wrong', 'braintrust-jsonl--wrong'])('%s gives means from 0 to 1 for assert', async name => {
    const verdictAt = async floor => {
      const inputs = { run: 'cat out', assert: `scores.factuality >= ${floor}` }
      return (await gateInProcess(inputs, { files: { out: recorded(`${name}/stdout.txt`) } })).judgement.verdict
    }
    expect([await verdictAt(0.8), await verdictAt(0.9)]).toEqual(['pass', 'fail'])
  })

  test.each([
    'Evaluator capitals failed with 2 errors. This evaluation ("capitals") will not be fully logged.',
    'Found exceptions for the following scorers: Factuality [',
  ])('a mean does not pass beside %j', async err => {
    const files = { out: recorded('braintrust--wrong/stdout.txt'), err: `${err}\n` }
    const { judgement } = await gateInProcess({ run: 'cat out; cat err >&2', assert: 'scores.contains > 0' }, { files })
    expect(judgement).toMatchObject({ verdict: 'blind', reasons: ['no-score'] })
  })

  test('with --jsonl, a case that threw has its error', async () => {
    const thrown = { input: 'q', error: { status: 429, code: 'insufficient_quota' }, scores: {} }
    const { cases } = await readReport(asLines([thrown]) + recorded('braintrust-jsonl--wrong/stdout.txt'))
    expect(cases).toMatchObject([{ name: 'q', message: expect.stringContaining('insufficient_quota') }])
  })
})

describe('LangSmith', () => {
  const wrong = recorded('langsmith--wrong/stdout.txt')
  const judge = async (out, inputs, files) =>
    (await gateInProcess({ run: 'cat out', ...inputs }, { files: { out, ...files } })).judgement.counts

  test("a test that passed with false feedback fails, and Vitest's pass is not counted too", async () => {
    expect(await judge(wrong)).toMatchObject({ passed: 5, failed: 1, total: 6 })
  })

  test("the same holds beside Vitest's report", async () => {
    const names = ['France', 'Japan', 'Kenya', 'Peru', 'Egypt', 'Norway']
    const tests = names.map(name => `<testcase name="capitals &gt; What is the capital of ${name}?, test_id=1"/>`)
    const xml = `<testsuite name="ls.check.js">${tests.join('')}</testsuite>`
    expect(await judge(wrong, { run: 'cat out; cp xml r.xml', reports: 'r.xml' }, { xml })).toMatchObject({
      passed: 5,
      failed: 1,
      total: 6,
    })
  })

  test('a number is held to pass-score', async () => {
    const scored = wrong.replaceAll('true', ' 0.9').replace('false', '  0.6')
    expect(await judge(scored, { 'pass-score': '0.7' })).toMatchObject({ passed: 5, failed: 1 })
    expect(await judge(scored)).toMatchObject({ blind: 6 })
  })

  test("a failed row counts where the runner's own lines were cut off", async () => {
    const text = recorded('langsmith-assert--wrong/stdout.txt')
    expect(await judge(text.slice(text.indexOf('› ls')))).toMatchObject({ passed: 5, failed: 1 })
  })

  test('long keys share one column', async () => {
    const table = [
      '│ Test    │ Inputs │ Reference Outputs │ Outputs │ Status   │ Feedback   │',
      '│ a (3ms) │        │                   │         │ ✓ Passed │ tone: 1    │',
      '│         │        │                   │         │          │ facts: 0.5 │',
    ]
    const [{ cases }] = await readPrinted(`${table.join('\n')}\n`)
    expect(cases).toMatchObject([{ name: 'a', scores: { tone: 1, facts: 0.5 } }])
  })
})

describe('MLflow', () => {
  test('a row is named by its question and judged by its scorers, not by its state or what it expects', async () => {
    const { cases } = await readReport(recorded('mlflow-report--wrong/files/results.csv'))
    expect(cases[3]).toMatchObject({ name: 'What is the capital of Peru?', score: 0, scores: { contains: 0 } })
  })

  test("a scorer's error ends its case, and a blank is no score", async () => {
    const table =
      'trace_id,judge/value,judge/error_message,state\nt1,yes,,OK\nt2,,Overloaded,OK\nt3,,,OK\nt4,no,,ERROR\n'
    const { cases } = await readReport(table)
    expect(cases).toMatchObject([{ score: 1 }, { message: 'Overloaded' }, { outcome: 'scored' }, { outcome: 'failed' }])
    expect(cases[2].score).toBeUndefined()
  })
})

describe('ragas', () => {
  const row = { user_input: 'q', response: '1', faithfulness: 0.5, answer_relevancy: 1, noise_sensitivity: 0, wait: 3 }

  test('each metric that is better when higher is a scorer, with no fields', async () => {
    const { format, cases } = await readReport([row])
    expect([format, cases[0].scores]).toEqual(['ragas', { faithfulness: 0.5, answer_relevancy: 1 }])
  })

  test('a cell may span lines, and one that is no number is no score', async () => {
    const { cases } = await readReport('user_input,response,faithfulness\n"two\nlines",a,1\nq,a,#DIV/0!\n')
    expect(cases.map(({ score }) => score)).toEqual([1, undefined])
  })

  test("a script's own verdict stands", async () => {
    expect(outcomes(await readReport([{ ...row, pass: true }]))).toEqual(['passed'])
  })
})

describe('Mastra', () => {
  const result = { scores: { contains: 0.5 }, summary: { totalItems: 6 } }

  test('means are counters', async () => {
    expect(await readReport(result)).toMatchObject({ cases: [], counters: { 'scores.contains': 0.5, items: 6 } })
  })

  test('gates and thresholds are cases', async () => {
    const gateResults = [{ id: 'safe', passed: true, score: 1 }]
    const thresholdResults = [{ id: 'contains', passed: false, averageScore: 0.5 }]
    expect(outcomes(await readReport({ ...result, gateResults, thresholdResults }))).toEqual(['passed', 'failed'])
    expect((await readReport({ ...result, gateResults, verdict: 'failed' })).findings).toMatchObject([
      { reason: 'contradiction' },
    ])
  })
})

test('a table is known with quoted headings, semicolons and a byte order mark', async () => {
  const reading = await readReport('\ufeff"trace_id";"judge/value";"state"\r\n"t1";"False";"OK"\r\n')
  expect(reading).toMatchObject({ format: 'MLflow', cases: [{ score: 0 }] })
})
