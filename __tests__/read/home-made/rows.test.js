import fc from 'fast-check'
import { Unreadable } from '../../../src/model/unreadable.js'
import { NO_CREDIT, readFile, seenInFile, seenPrinted } from './seen.js'

const A = { name: 'a', pass: true }
const B = { name: 'b', pass: true }
const WRONG = { name: 'c', pass: false, output: 'Lyon' }
const jsonLines = (...rows) => rows.map(row => `${JSON.stringify(row)}\n`).join('')

describe('where the rows are', () => {
  test.each([
    ['a bare list', [A, WRONG], '1 passed, 1 failed'],
    ['a list under any key', { model: 'm', answers: [A, WRONG] }, '1 passed, 1 failed'],
    ['a list deep down', { run: { report: { data: { results: [A, B] } } } }, '2 passed'],
    ['a map by name', { a: { ok: true }, b: { ok: false } }, '1 passed, 1 failed'],
    ['a map by name under a key', { results: { a: { ok: true }, config: { ok: false } } }, '1 passed, 1 failed'],
    [
      'a map whose names are also usual keys',
      { tests: { ok: true }, lint: { ok: true }, config: { ok: false } },
      '2 passed, 1 failed',
    ],
    ['a map of words', { a: 'pass', b: 'FAIL', c: 'skipped' }, '1 passed, 1 failed, 1 skipped'],
    ['a map of booleans', { checks: { a: true, b: false, c: null } }, '1 passed, 1 failed, 1 no-score'],
    ['a map of lists', { results: { x: [A, B], y: [A, WRONG] } }, '3 passed, 1 failed'],
    ['a list for each suite', { unit: [A], integration: [B, WRONG] }, '2 passed, 1 failed'],
    ['a list for each outcome', { passed: ['a', 'b'], failed: ['c'], skipped: [] }, '2 passed, 1 failed'],
    [
      'a verdict inside its row',
      [
        { id: 1, result: { pass: true } },
        { id: 2, result: null, error: NO_CREDIT },
      ],
      '1 passed, 1 credit',
    ],
    ['rows with details of their own', [{ ...A, steps: [{ status: 'error' }, { status: 'ok' }] }], '1 passed'],
    [
      'rows with results of their own',
      [
        { ...WRONG, results: ['doc'] },
        { ...A, results: [{ id: 1, score: 0.2 }] },
      ],
      '1 passed, 1 failed',
    ],
    ['a map of groups', { x: { cases: [A] }, y: { cases: [A] }, z: { error: NO_CREDIT } }, '2 passed, 1 credit'],
    ['a map of totals', { x: { passed: 2, total: 2 }, y: { passed: 0, total: 1 } }, '2 passed, 1 failed'],
    [
      'a list beside totals for each suite',
      { results: [A, B], skills: [{ skill: 'x', passed: 2, total: 2 }] },
      '2 passed',
    ],
    ['groups with a verdict of their own', [{ suite: 's', ok: false, cases: [A, WRONG] }], '1 passed, 1 failed'],
    ['failures listed twice', { results: [A, WRONG], failures: [WRONG] }, '1 passed, 1 failed'],
    ['errors listed apart', { results: [A, B], errors: [{ name: 'c', error: NO_CREDIT }] }, '2 passed, 1 credit'],
    [
      'errors listed apart from other failures',
      { results: [A, WRONG], errors: [{ name: 'd', error: NO_CREDIT }] },
      '1 passed, 1 failed, 1 credit',
    ],
    [
      'only failures listed',
      { passed: 4, total: 5, failures: [{ name: 'c', error: NO_CREDIT }] },
      '4 passed, 1 credit',
    ],
    [
      'breakdowns beside the rows',
      { results: [A, B], by_skill: { x: { passed: 2, total: 2 } }, summary: { passed: 2, total: 2 } },
      '2 passed',
    ],
    [
      'two breakdowns and no rows',
      { by_skill: { x: { passed: 1, total: 2 } }, by_level: { easy: { passed: 1, total: 2 } } },
      '1 passed, 1 failed',
    ],
    ['totals only', { passed: 90, total: 96 }, '90 passed, 6 failed'],
    ['totals in a summary', { summary: { num_passed: 3, num_failed: 0, skipped: 1 } }, '3 passed, 1 skipped'],
    [
      'totals for each suite',
      {
        skills: [
          { skill: 'x', passed: 1, total: 1 },
          { skill: 'y', passed: 0, total: 2 },
        ],
      },
      '1 passed, 2 failed',
    ],
    ['one case in a file', { name: 'a', status: 'passed' }, '1 passed'],
    ['settings that look like rows', { config: { judge: { status: 'error' } }, results: [A] }, '1 passed'],
    ['an empty list', [], 'nothing'],
    ['an empty list under a key', { total: 0, results: [] }, 'nothing'],
    ['JSON Lines', jsonLines(A, WRONG), '1 passed, 1 failed'],
    [
      'JSON Lines between a header and a summary',
      jsonLines({ model: 'm', seed: 1 }, A, B, { type: 'summary', passed: 2, total: 2 }),
      '2 passed',
    ],
    ['JSON Lines with a wrapped summary', jsonLines(A, B, { summary: { passed: 2, failed: 0 } }), '2 passed'],
    ['JSON Lines of events', jsonLines({ event: 'start', id: 1 }, { event: 'end', id: 1, ok: true }), '1 passed'],
    [
      'JSON Lines of groups',
      jsonLines({ skill: 'x', cases: [A] }, { skill: 'y', cases: [WRONG] }),
      '1 passed, 1 failed',
    ],
  ])('%s', async (_, document, expected) => expect(await seenInFile(document)).toBe(expected))

  test('a group names the suite, and the detail says which fields were read', async () => {
    const reading = await readFile({
      results: [{ skill: 'docs', cases: [{ id: 7, title: 'a', ok: true, llm_calls: 2, weight: 3 }] }],
    })
    expect(reading.cases).toEqual([{ outcome: 'passed', name: 'a', suite: 'docs', calls: 2, weight: 3 }])
    expect(reading.detail).toBe('cases: results.cases, name: title, pass: ok, weight: weight, calls: llm_calls')
  })
})

describe('what a row says', () => {
  test.each([
    [{ resolved: 1 }, '1 passed'],
    [{ isCorrect: 'no' }, '1 failed'],
    [{ failed: false }, '1 passed'],
    [{ status: '✅' }, '1 passed'],
    [{ status: 'completed', result: 'FAIL' }, '1 failed'],
    [{ status: 'ok', pass: false }, '1 failed'],
    [{ pass: true, expected: 'fail', result: 'fail' }, '1 passed'],
    [{ pass: false, status: 'skipped' }, '1 skipped'],
    [{ pass: true, skipped: true }, '1 skipped'],
    [{ pass: false, skipped: true, error: NO_CREDIT }, '1 credit'],
    [{ status: 'skipped', reason: 'OPENAI_API_KEY is not set' }, '1 auth'],
    [{ pass: null }, '1 no-score'],
    [{ pass: null, error: NO_CREDIT }, '1 credit'],
    [{ pass: false, error: { type: 'rate_limit_error', message: 'Rate limit reached', status: 429 } }, '1 rate-limit'],
    [{ pass: false, error: 'Unexpected token S in JSON' }, '1 failed'],
    [{ status: 'error', reason: NO_CREDIT }, '1 credit'],
    [{ status: 'error', output: NO_CREDIT }, '1 credit'],
    [{ status: 'failed', message: 'connect ECONNREFUSED 127.0.0.1:5432' }, '1 network'],
    [{ resolved: false, stop_reason: 'spend_cap' }, '1 credit'],
    [{ resolved: false, stop_reason: 'max_turns' }, '1 failed'],
    [{ pass: false, raw: `ERROR: ${NO_CREDIT}` }, '1 credit'],
    [{ pass: false, output: `ERROR: ${NO_CREDIT}` }, '1 credit'],
    [{ pass: true, llm_calls: 0 }, '1 no-calls'],
    [{ pass: true, llm_calls: 0, embed_calls: 1 }, '1 passed'],
    [{ pass: true, tool_calls: 0 }, '1 passed'],
    [{ pass: true, llm_calls: 2, llm_errors: 2 }, '1 no-calls, dependency-down'],
    [{ score: 1 }, '1 passed'],
    [{ score: 0, error: NO_CREDIT }, '1 credit'],
    [{ score: 0, status: 'success' }, '1 failed'],
    [{ score: 0.7 }, '1 no-score'],
    [{ score: 'N/A' }, '1 no-score'],
    [{ judge_score: 0 }, '1 failed'],
    [{ scores: { tone: 1, facts: 0 } }, '1 failed'],
    [
      {
        scores: [
          { name: 'tone', score: 1 },
          { name: 'facts', score: null },
        ],
      },
      '1 no-score',
    ],
  ])('%j is %s', async (row, expected) => expect(await seenInFile([{ name: 'a', ...row }])).toBe(expected))

  test.each([
    { raw: 'Your credit balance is too low to access the Anthropic API.' },
    { raw: `ERROR: ${NO_CREDIT}`, error: null },
    { answer: 'Error: 429 Too Many Requests' },
    { reason: 'The answer says "connect ECONNREFUSED 127.0.0.1:5432", which is wrong' },
    { result: 'Rate limit reached for gpt-4o' },
    { name: 'retries on connect ECONNREFUSED 127.0.0.1:5432' },
  ])('an answer, an opinion or a name stays a failure: %j', async row =>
    expect(await seenInFile([{ pass: false, ...row }])).toBe('1 failed'),
  )

  test.each([
    [{ name: 'b', error: NO_CREDIT }, '1 passed, 1 credit'],
    [{ name: 'b', status: 'rate_limited' }, '1 passed, 1 rate-limit'],
    [{ name: 'b', output: 'Lyon', ms: 4, tokens: 9 }, '1 passed, 1 no-score'],
    [{ name: 'b', status: 'running' }, '1 passed, 1 no-score'],
  ])('a row without the verdict still counts: %j', async (row, expected) => {
    expect(await seenInFile([row, A])).toBe(expected)
    expect(await seenInFile(jsonLines(A, row))).toBe(expected)
  })

  test('rows that all ended in an error are rows', async () => {
    expect(
      await seenInFile({
        results: [
          { id: 1, error: NO_CREDIT },
          { id: 2, error: NO_CREDIT },
        ],
      }),
    ).toBe('2 credit')
  })

  test('pass-score holds a passed row to its score too', async () => {
    const rows = [
      { ok: true, score: 0.2 },
      { ok: true, score: 0.9 },
    ]
    expect(await seenInFile(rows)).toBe('2 passed')
    expect(await seenInFile(rows, { passScore: 0.5 })).toBe('1 passed, 1 failed')
  })
})

describe('what a file says of itself', () => {
  test.each([
    [{ total: 3, results: [A, B] }, '2 passed, incomplete'],
    [{ summary: { passed: 3, total: 3 }, results: [A, B] }, '2 passed, incomplete'],
    [{ passed: 5, total: 5, results: [] }, 'incomplete'],
    [{ passed: 1, total: 2, results: [A, B] }, '2 passed, contradiction'],
    [{ failed: 1, results: [A, B] }, '2 passed, contradiction'],
    [{ errors: 1, passed: 2, failed: 0, results: [A, B] }, '2 passed, contradiction, incomplete'],
    [{ passed: 2, total: 2, results: [A, WRONG] }, '1 passed, 1 failed, contradiction'],
    [{ failed: 0, results: [A, WRONG] }, '1 passed, 1 failed'],
    [{ ok: false, results: [A] }, '1 passed, contradiction'],
    [{ results: [{ skill: 'x', passed: 2, total: 2, cases: [A] }] }, '1 passed, incomplete'],
    [
      {
        results: [
          { skill: 'x', cases: [A] },
          { skill: 'y', error: NO_CREDIT, cases: [] },
        ],
      },
      '1 passed, 1 credit',
    ],
    [{ passed: 3, failed: 0, total: 5 }, '3 passed, incomplete'],
    [{ passed: 1, total: 2, results: [A, { name: 'b', status: 'skipped' }] }, '1 passed, 1 skipped'],
    [{ total: 86, max: 100, checks: [{ name: 'a', score: 1 }] }, '1 passed'],
    [{ aborted: true, results: [A] }, '1 passed, incomplete'],
    [{ error: NO_CREDIT, results: [A] }, '1 passed, 1 credit'],
    [{ error: NO_CREDIT, results: [] }, '1 credit'],
    [{ success: false, embed_calls: 3 }, '1 failed'],
    [jsonLines(A, B, { passed: 3, total: 3 }), '2 passed, incomplete'],
  ])('%j is %s', async (document, expected) => expect(await seenInFile(document)).toBe(expected))
})

describe('fields', () => {
  const document = {
    a: [{ q: 'x', judge: { good: 'Y', sim: 0.9, bleu: 0.1 }, label: 'GREAT', why: NO_CREDIT, n: 0 }],
    b: [A],
  }
  test.each([
    [{ cases: 'a', pass: 'judge.good' }, '1 passed'],
    [{ cases: '$.a[*]', pass: 'label = great' }, '1 passed'],
    [{ cases: 'a[]', pass: 'label = poor', error: 'why' }, '1 credit'],
    [{ cases: 'a', pass: 'judge.good', calls: 'n' }, '1 no-calls'],
    [{ cases: 'a', score: 'Judge.Sim' }, '1 passed'],
    [{ cases: 'a', score: 'judge.sim, judge.bleu' }, '1 failed'],
  ])('%j gives %s', async (fields, expected) =>
    expect(await seenInFile(document, { fields, passScore: 0.5 })).toBe(expected),
  )

  test.each([
    [{ x: true, y: false }, { cases: '.' }, '1 passed, 1 failed'],
    [{ scores: { x: 1, y: null } }, { cases: 'scores' }, '1 passed, 1 no-score'],
    [
      {
        runs: [
          { kind: 's', list: [A] },
          { kind: 't', list: [WRONG] },
        ],
      },
      { cases: 'runs[].list', suite: 'kind' },
      '1 passed, 1 failed',
    ],
    [{ runs: { s: { list: [A] }, t: { list: [WRONG] } } }, { cases: 'runs.*.list' }, '1 passed, 1 failed'],
    [[{ q: 'x', f1: 1 }, { q: 'y' }], { score: 'f1' }, '1 passed, 1 no-score'],
    [{ accuracy: 1 }, { score: 'accuracy' }, '1 passed'],
  ])('%j with %j', async (content, fields, expected) => expect(await seenInFile(content, { fields })).toBe(expected))
})

describe('a file that cannot be read says why', () => {
  test.each([
    [{ baseline: [A], candidate: [WRONG] }, {}, /Set fields to "cases: candidate"$/],
    [{ baseline: [WRONG], candidate: [A] }, {}, /Set fields to "cases: candidate"$/],
    [{ results: [A], adversarial: [WRONG] }, {}, /Set fields to "cases: adversarial"$/],
    [{ results: [A], services: [{ name: 'db', status: 'ok' }] }, {}, '"cases: results" or "cases: services"'],
    [[{ pass: true, correct: false }], {}, /such as "pass: correct"$/],
    [[{ pass: true, status: 'error' }], {}, /such as "pass: status"$/],
    [[{ tone_score: 1, fact_score: 0 }], {}, 'fields to "score: tone_score, fact_score"'],
    [[{ question: 'q', faithfulness: 0.5, good: true, latency: 3 }], {}, /fields to "score: faithfulness"$/],
    [[{ question: 'q', good: true, hallucinated: true }], {}, /fields to "pass: good"$/],
    [[{ question: 'q', good: false, ran: true }], {}, /fields to "pass: good"$/],
    [[{ status: 'red' }, { status: 'green' }], {}, '"pass: status = green"'],
    [[{ id: 1, status: 'red' }], {}, '"pass: status = <the word for a pass>"'],
    [{ x: true, y: true }, {}, '"cases: ."'],
    [[A], { pass: 'god' }, '"pass: god"'],
    [[A], { calls: 'n' }, '"calls: n"'],
    [{ results: [A] }, { cases: 'rows' }, '"cases: rows"'],
  ])('%j with %j', async (document, fields, advice) => {
    await expect(readFile(document, { fields })).rejects.toThrow(advice)
  })

  test.each([
    { name: 'app', version: '1.0.0', private: true, scripts: { test: 'jest' } },
    {
      name: 'app',
      lockfileVersion: 3,
      requires: true,
      packages: { 'node_modules/a': { version: '1.0.0', resolved: 'https://example.com/a.tgz' } },
    },
    { compilerOptions: { strict: true, noEmit: true } },
    { status: 'ok' },
    {},
    [1, 2, 3],
    [{ question: 'Capital of France?', correct: 'Paris' }],
  ])('%j is no report', async document => {
    await expect(readFile(JSON.stringify(document))).rejects.toThrow(Unreadable)
  })

  test('any JSON is read or refused, and never crashes the reader', async () => {
    const key = fc.constantFrom(
      ...'results cases pass passed total failed score scores error name status raw summary a __proto__ toString'.split(
        ' ',
      ),
    )
    const { value } = fc.letrec(tie => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(true, false, null, 0, 1, 3, -1, 0.5, '', 'ok', 'error', 'x'),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { maxKeys: 4 }),
      ),
    }))
    const isReadOrRefused = fc.asyncProperty(value, document =>
      readFile(JSON.stringify(document)).then(
        ({ cases }) => Array.isArray(cases),
        error => error instanceof Unreadable,
      ),
    )
    await fc.assert(isReadOrRefused, { seed: 1, numRuns: 3000 })
  })
})

describe('counters', () => {
  test('a summary with no cases gives its counters by dotted name', async () => {
    const { cases, counters } = await readFile({
      model: 'm',
      embed_calls: '1,200',
      cost: null,
      detectors: { drift: 2 },
      traces: [{ id: 1 }],
    })
    expect(cases).toEqual([])
    expect(counters).toEqual({ model: 'm', embed_calls: 1200, 'detectors.drift': 2 })
  })

  test('a file of words and one number is a summary only where require asks for one', async () => {
    const document = { model: 'm', commit: 'abc', accuracy: 0.9 }
    await expect(readFile(document)).rejects.toThrow(Unreadable)
    expect((await readFile(document, { require: ['accuracy > 0.8'] })).counters).toEqual(document)
  })
})

test.each([
  [{ pass: true, error: NO_CREDIT }, '1 credit'],
  [{ pass: true, raw: `ERROR: ${NO_CREDIT}` }, '1 credit'],
  [{ pass: true, raw: 'Your credit balance is too low, it says.' }, '1 passed'],
  [{ pass: true, error: 'ValueError: the amount is negative' }, '1 passed'],
  [{ pass: true, error: 'SyntaxError: Unexpected token' }, '1 passed'],
  [{ pass: true, error: 'no such city', llm_calls: 0 }, '1 no-calls'],
  [{ pass: true, llm_calls: 1, lint_errors: 1 }, '1 passed'],
  [{ pass: false, error: 'agent stopped', stop_reason: 'spend_cap' }, '1 credit'],
  [{ pass: false, error: 'agent stopped', stop_reason: 'max_turns' }, '1 failed'],
])('beside its verdict, %j is %s', async (row, expected) => {
  expect(await seenInFile([{ name: 'a', ...row }])).toBe(expected)
})

test('an error in the output is not that of a row whose calls all worked', async () => {
  const row = errors => ({ id: `with ${errors}`, ok: false, llm_calls: 1, llm_errors: errors })
  expect(await seenPrinted(JSON.stringify([row(0), row(1)]), `${NO_CREDIT}\n${NO_CREDIT}`)).toBe('1 failed, 1 credit')
})

describe('no row is dropped', () => {
  const QUOTA = "Error code: 429 - {'error': {'message': 'You exceeded your current quota'}}"

  test.each([
    [[{ id: 1, tool_correct: true, answer_correct: false }], '1 failed'],
    [[{ id: 1, tool_correct: true, judge_pass: null }], '1 no-score'],
    [[{ id: 1, result: false, expected: false, pass: true }], '1 passed'],
    [[{ id: 1, success: true, correct: false }], '1 failed'],
    [[{ id: 1, status: 'ok', exact_match: 0 }], '1 failed'],
    [[{ id: 1, status: 'ok', faithfulness: 0.4 }], '1 no-score'],
    [[{ id: 1, pass: false, response: QUOTA }], '1 credit'],
    [[{ id: 1, pass: false, failures: ['no city', QUOTA] }], '1 credit'],
    [[{ id: 1, pass: true, reason: `Judge error: ${QUOTA}` }], '1 credit'],
    [
      [
        { id: 1, grade: 'meh' },
        { id: 2, error: QUOTA },
      ],
      '1 failed, 1 credit',
    ],
    [
      [
        { id: 1, fit: 'meh' },
        { id: 2, error: QUOTA },
      ],
      '1 no-score, 1 credit',
    ],
    [[A, 'gave up'], '1 passed, 1 no-score'],
    [`${jsonLines(A, B)}Done in 3s\n`, '2 passed'],
    [{ errored: 9, results: [A] }, '1 passed, no-score'],
    [{ a: { score: 1 }, summary: { score: 0 } }, '1 passed, 1 failed'],
    [{ a: { score: 1 }, b: { score: 1 }, overall: { score: 1 } }, '2 passed'],
    [{ expectations: [A, WRONG], summary: { passed: 1, failed: 1, total: 2 } }, '1 passed, 1 failed'],
    [{ runs: [{ id: 1, result: { passed: 1, failed: 2, total: 3 } }] }, '1 passed, 2 failed'],
    ['id,pass\na,true\nsummary,0\n', '1 passed, 1 failed'],
    ['id,score\na,1\nb,0\nAverage,0.5\n', '1 passed, 1 failed'],
    ['score,id\n1,a\n0,b\n0.5,Average\n', '1 passed, 1 failed'],
    ['Trace Id,Contains Value,State\nt1,False,OK\n', '1 failed'],
    ['id,pass\na,PASS\nb,PASS\nTOTAL,100%\n', '2 passed'],
    ['id,pass\na,PASS\nb,PASS\nTOTAL,2/2\n', '2 passed'],
  ])('%j is %s', async (document, expected) => expect(await seenInFile(document)).toBe(expected))
})

describe('a control arm', () => {
  test.each([
    { with_skill: [A], without_skill: [WRONG] },
    { results: [{ id: 1, with_skill: { pass: true }, without_skill: { pass: false } }] },
    { with_skill: { passed: 1, total: 1 }, without_skill: { passed: 0, total: 1 } },
    {
      passed: 1,
      total: 2,
      runs: [
        { ...A, configuration: 'with_skill' },
        { ...WRONG, configuration: 'without_skill' },
      ],
    },
  ])('is shown and not counted: %j', async document => {
    expect(await readFile(document)).toMatchObject({
      cases: [{ outcome: 'passed' }],
      deselected: 1,
      hints: [expect.stringContaining('control arm')],
    })
  })

  test('is not guessed, and counts where it is all there is', async () => {
    expect(await seenInFile({ with_tax: { pass: true }, without_tax: { pass: false } })).toBe('1 passed, 1 failed')
    expect(await seenInFile([{ ...WRONG, arm: 'without_skill' }])).toBe('1 failed')
  })
})
