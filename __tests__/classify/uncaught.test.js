import { gateInProcess } from '../support/in-process.js'

const OUTAGE = 'Error: 401 Incorrect API key provided\n'
const NODE = `/app/eval.js:9\n  total += row.score\n               ^\n\nTypeError: Cannot read properties of undefined (reading 'score')\n    at main (/app/eval.js:9:16)\n\nNode.js v24.1.0\n`
const python = error =>
  `Traceback (most recent call last):\n  File "/app/eval.py", line 9, in <module>\n    main()\n${error}\n`
const PYTHON = python(`TypeError: unsupported operand type(s) for +: 'int' and 'NoneType'`)
const TOTALS = '3 passed, 0 failed\n'

async function judged(out, err, inputs = { 'allow-blind': 'auth' }) {
  const run = 'cat out; cat err >&2; exit 1'
  return (await gateInProcess({ run, shell: 'bash', ...inputs }, { files: { out, err } })).judgement
}

test.each([
  ['in Node, after totals', TOTALS, OUTAGE + NODE, 'fail'],
  ['in Python', TOTALS, OUTAGE + PYTHON, 'fail'],
  ['under make', TOTALS, `${OUTAGE}${PYTHON}make: *** [Makefile:2: eval] Error 1\n`, 'fail'],
  ['after a blind case', `PASS one\nPASS two\nFAIL three: ${OUTAGE}`, NODE, 'fail'],
  ['before any result', '', OUTAGE + NODE, 'blind'],
])('an allowed outage does not waive an uncaught bug %s', async (_, out, err, verdict) => {
  const { causes, ...judgement } = await judged(out, err)
  expect(judgement).toMatchObject({ verdict, blocks: true })
  expect(causes.map(({ evidence }) => evidence).join()).toContain('TypeError')
})

test('nor does a threshold', async () => {
  expect(await judged('PASS one\nPASS two\nFAIL three\n', NODE, { 'min-pass-rate': '50%' })).toMatchObject({
    verdict: 'fail',
  })
})

test.each([
  [
    'the outage itself',
    python('TypeError: "Could not resolve authentication method. Expected either api_key or auth_token to be set."'),
  ],
  ["the harness's own way to end", OUTAGE + python('RuntimeError: some evals did not run')],
  ['an error that was logged, and got over', `${PYTHON}${OUTAGE}`],
])('it does waive %s', async (_, err) => {
  expect(await judged(TOTALS, err)).toMatchObject({ verdict: 'pass', reasons: ['auth'] })
})
