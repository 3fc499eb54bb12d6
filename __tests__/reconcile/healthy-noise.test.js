// What healthy runs print beside their results, each much like a sign of trouble.
import { gateInProcess } from '../support/in-process.js'

const PYTEST =
  '===== test session starts =====\ncollected 2 items\n\nt.py ..   [100%]\n\n===== 2 passed in 0.01s =====\n'
const UNITTEST = `..\n${'-'.repeat(70)}\nRan 2 tests in 0.003s\n\nOK\n`

async function verdictOf(out, err = '') {
  const { judgement } = await gateInProcess({ run: 'cat out; cat err >&2' }, { files: { out, err } })
  return judgement.verdict
}

test.each([
  ['  Hits:   100 / 120 (83.33%)\n    Direct:  90 / 100 (90.00%)\n  Misses:  20 / 120 (16.67%)\n', 'pass'],
  ['src/lib.rs: 45/50\nsrc/matcher.rs: 15/20\n', 'pass'],
  ['Exact match: 5/6\n', 'fail'],
])('the shares %j after a green runner are a %s', async (out, verdict) =>
  expect(await verdictOf(PYTEST + out)).toBe(verdict),
)

test.each([
  ['usage: python -m unittest [-h] name\npython -m unittest: error: unrecognized arguments: --x\n', 'pass'],
  [
    'usage: python -m unittest [-h] [-v] [-q] [--locals] [-f]\npython -m unittest: error: unrecognized arguments: --x\n',
    'blind',
  ],
])("argparse's %j before a green unittest run is %s", async (err, verdict) =>
  expect(await verdictOf('', err + UNITTEST)).toBe(verdict),
)

test.each([
  ['Done in 12ms\n', 'pass'],
  ['', 'blind'],
])("a trace on stderr, with %j after a script's passes, is %s", async (end, verdict) =>
  expect(await verdictOf(`PASS a\nPASS b\n${end}`, 'Error: bad input\n    at parse (/app/a.js:3:9)\n')).toBe(verdict),
)
