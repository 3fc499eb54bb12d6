import { evaliteConsole } from '../../src/tools/evalite/console.js'
import { outputOf } from '../support/output.js'
import { readReport } from '../support/read-report.js'

const run = { runType: 'full' }
const scores = (...values) => ({ status: 'success', input: 'France', scores: values.map(score => ({ score })) })
const caseOf = async result => (await readReport({ run, evals: [{ name: 'Capitals', results: [result] }] })).cases[0]

test.each([
  [[0.5], { score: 0.5 }],
  [[1, 0], { score: 0.5, parts: [1, 0] }],
  [[1, null], {}],
  [[0, null], { score: 0 }],
])('the scores %j', async (values, expected) => {
  const facts = { name: 'France', suite: 'Capitals', outcome: 'scored' }
  expect(await caseOf(scores(...values))).toEqual({ ...facts, ...expected })
})

test('a thrown error keeps its cause', async () => {
  const output = { message: 'fetch failed', cause: { message: 'connect ECONNREFUSED' } }
  expect(await caseOf({ status: 'fail', input: {}, output })).toMatchObject({
    name: 'row 1',
    message: 'fetch failed',
    trace: 'fetch failed\nCaused by: connect ECONNREFUSED',
  })
})

test("reads version 1's names", async () => {
  expect((await readReport({ run, suites: [{ evals: [scores(1)] }] })).cases).toMatchObject([{ score: 1 }])
})

test.each([
  ['Error: 429\nTypeError: no\n', [{ message: 'Error: 429' }, { message: 'TypeError: no' }]],
  ['Error: 429\n', [{ causeUnknown: true }, { causeUnknown: true }]],
])('the console pairs errors with cases only where they are as many: %j', (stderr, cases) => {
  const stdout = ' EVALITE running...\n      Score  ✖ (2 failed)\n      Evals  2\n'
  expect(evaliteConsole.read(outputOf(stdout, stderr))).toMatchObject([{ finished: true, cases }])
})
