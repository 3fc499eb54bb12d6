import { classify } from '../../src/classify/classify.js'
import { aCase, classified, DEFAULTS, labelOf } from './cases.js'

const scored = row => aCase('scored', typeof row === 'object' ? row : { score: row })
const graded = (rows, passScore) => classified(rows.map(scored), { ...DEFAULTS, passScore })

test.each([
  ['0 and 1 need no pass score', [1, 0], undefined, 'passed failed'],
  ['other scores do', [0.5, 1, 0], undefined, 'no-score no-score no-score'],
  ['the pass score itself passes', [0.5, 0.49, 1], 0.5, 'passed failed passed'],
  ['a pass score of 0', [0], 0, 'passed'],
  ['an absent score', [undefined, 1], undefined, 'no-score passed'],
  ['-1 among others that are not negative', [-1, 0, 80], 50, 'no-score failed passed'],
  ['-1 among 0 and 1', [-1, 1, 0], undefined, 'no-score passed failed'],
  ['-1 on a scale with other negative scores', [-1, -0.5, 1], 0, 'failed failed passed'],
  [
    'every part must pass',
    [
      { score: 0.7, parts: [1, 0.4] },
      { score: 0.7, parts: [0.7, 0.7] },
    ],
    0.5,
    'failed passed',
  ],
  ['parts of 0 and 1 need no pass score', [{ score: 0.5, parts: [1, 0] }, 1], undefined, 'failed passed'],
  ['a part with no score', [{ score: 0, parts: [1, -1] }, { parts: [1] }], undefined, 'no-score no-score'],
  ['a low part beside it', [{ score: -0.5, parts: [0, -1] }, { parts: [0] }], undefined, 'failed failed'],
  [
    "a row's error with a cause",
    [{ message: 'Connection error.' }, { score: 0, message: 'spend_cap' }],
    1,
    'network credit',
  ],
  ["a row's error with none", [{ message: 'boom' }, { score: 1, message: 'boom' }], 1, 'failed failed'],
  [
    'a pass without a call',
    [
      { score: 1, calls: 0 },
      { score: 0, calls: 0 },
    ],
    1,
    'no-calls failed',
  ],
])('%s', (_, rows, passScore, labels) => expect(graded(rows, passScore).map(labelOf).join(' ')).toBe(labels))

test('each case says why, and only a real score is kept', () => {
  expect(graded([{ score: 80, weight: 2 }, 20, -1, undefined, { score: -1, message: 'boom' }], 50)).toStrictEqual([
    aCase('passed', { score: 80, weight: 2 }),
    aCase('failed', { score: 20, message: 'Scored 20, below the pass score of 50' }),
    aCase('blind', { reason: 'no-score', message: 'The score is -1, which stands for no score' }),
    aCase('blind', { reason: 'no-score', message: 'The score is absent, null or NaN' }),
    aCase('failed', { message: 'boom' }),
  ])
  expect(graded([0.8])[0].message).toBe('Scored 0.8, but nothing says which score passes: set pass-score')
})

test('each report has its own scale, from its scored cases alone', () => {
  const { groups } = classify([[scored(1), aCase('passed', { score: 0.5 })], [scored(0.5)]], undefined, DEFAULTS)
  expect(groups.flat().map(labelOf)).toEqual(['passed', 'passed', 'no-score'])
})

describe('passed cases', () => {
  test('come back as the same objects', () => {
    const cases = [aCase('passed'), aCase('passed', { calls: 2 })]
    expect(classified(cases).map((found, index) => found === cases[index])).toEqual([true, true])
  })

  test('are blind with 0 calls', () => {
    expect(classified([aCase('passed', { calls: 0 })])).toEqual([
      aCase('blind', { calls: 0, reason: 'no-calls', message: 'Passed with 0 calls' }),
    ])
  })

  const empty = aCase('passed', { assertions: 0 })
  test.each([
    [[[empty, aCase('skipped')], [empty]], 'no-score skipped no-score'],
    [[[empty], [empty, aCase('passed', { assertions: 1 })]], 'passed passed passed'],
    [[[empty, aCase('passed')]], 'passed passed'],
    [[[empty, aCase('failed', { message: '', assertions: 0 })]], 'passed failed'],
  ])('are blind only if none in the run asserted: %#', (read, labels) => {
    expect(classify(read, undefined, DEFAULTS).groups.flat().map(labelOf).join(' ')).toBe(labels)
  })

  test('say so when none asserted', () => {
    expect(classified([empty])[0].message).toBe('No test of the run made an assertion')
  })
})

test('cases that share one object go on sharing one, and it is not changed', () => {
  const shared = Object.freeze(aCase('failed', { message: 'Connection error.' }))
  const [first, second] = classified([shared, shared])
  expect(first.outcome).toBe('blind')
  expect(second).toBe(first)
})

test('a pass beside an error that is no outage stays a plain pass', () => {
  const passes = ['no such city', 'SyntaxError: Unexpected token', 'socket hang up'].map(error =>
    aCase('passed', { doubt: { error } }),
  )
  expect(classified(passes)).toEqual([aCase('passed'), aCase('passed'), expect.objectContaining({ reason: 'network' })])
})

test('a pass whose every call failed is blind', () => {
  expect(classified([aCase('passed', { doubt: { failedCalls: 'llm_errors' } })])).toEqual([
    aCase('blind', { reason: 'no-calls', message: 'Passed, but llm_errors shows that every call failed' }),
  ])
})
