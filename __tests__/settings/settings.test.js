import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { parseSettings } from '../../src/settings/parse.js'
import { runAction, workspace } from '../support/gate.js'

const parsed = inputs => parseSettings({ run: 'true', ...inputs }, process.cwd())

test.each([
  ['min-pass-rate', '90%', { minPassRate: { numerator: 90n, denominator: 100n } }],
  ['min-pass-rate', '.875', { minPassRate: { numerator: 875n, denominator: 1000n } }],
  ['min-pass-rate', '99.5 %', { minPassRate: { numerator: 995n, denominator: 1000n } }],
  ['timeout', '1h30m', { timeoutSeconds: 5400 }],
  ['reports', 'a.xml, out/*.xml\r\n# a comment\n\n**/{a,b}.xml', { reports: ['a.xml', 'out/*.xml', '**/{a,b}.xml'] }],
  [
    'allow-blind',
    'auth, Credit\nnetwork: a, b',
    { allowBlind: [{ reason: 'auth' }, { reason: 'credit' }, { reason: 'network', glob: { source: 'a, b' } }] },
  ],
  ['matrix', '{"os":"ubuntu-latest","node":{"version":20}}', { leg: 'ubuntu-latest, 20' }],
  ['matrix', 'null', { leg: '' }],
  ['fields', 'score: metrics.f1\nName: id', { fields: { score: 'metrics.f1', name: 'id' } }],
  ['needs', '{"unit":{"result":"skipped","outputs":{}}}', { needs: { unit: 'skipped' } }],
])('%s: %j', async (name, text, expected) => expect(await parsed({ [name]: text })).toMatchObject(expected))

test.each([
  ['min-pass-rate', '90', 'Write 90% or 0.9.'],
  ['min-pass-rate', '120%', 'from 0 to 100%'],
  ['min-pass-rate', '0,9', 'such as 90% or 0.9'],
  ['min-tests', '0', 'of 1 or more'],
  ['min-tests', '1.5', 'whole number'],
  ['timeout', '90', 'with its unit'],
  ['allow-blind', 'ratelimit', 'Did you mean "rate-limit"?'],
  ['allow-blind', 'gate-error', 'cannot be allowed'],
  ['allow-blind', 'contradiction', 'cannot be allowed'],
  ['blind-patterns', 'no funds', 'reason: regex'],
  ['blind-patterns', 'credit: .*', 'matches any text'],
  ['line-pattern', '(?=ok)', 'no lookaround'],
  ['line-pattern', '(?<name>.*)', 'tells the outcome'],
  ['require', 'calls >', 'expression'],
  ['shell', 'zsh', '{0}'],
  ['working-directory', 'nowhere', 'folder that exists'],
  ['result-file', 'src', 'Name a file'],
  ['result-file', 'package.json/result.json', 'can be written'],
  ['require-coverage', '!src/old.js', 'at least one glob'],
  ['reports', '!old.xml', 'at least one glob'],
  ['needs', 'Object', 'toJSON(needs)'],
  ['needs', '{}', 'lists other jobs'],
  ['drill', 'fire', 'credit, auth, rate-limit'],
  ['max-allowed-blind', '3', 'no effect without'],
  ['max-drop', '5%', 'no effect without "baseline"'],
  ['min-suite-pass-rate', '50%', 'below 100%'],
])('%s: %j is refused, with what would work', async (name, text, advice) => {
  const error = await parsed({ [name]: text }).catch(error => error)
  expect(error.message).toContain(`${name}: got "${text}"`)
  expect(error.message).toContain(advice)
})

test('a step needs something to judge', () => expect(parsed({ run: '' })).rejects.toThrow('nothing to judge'))

test('a drill refuses the rules that it would ignore', () =>
  expect(parsed({ drill: 'credit', 'allow-blind': 'credit' })).rejects.toThrow('no effect in a drill'))

test("a user's pattern cannot backtrack without end", async () => {
  const { blindPatterns } = await parsed({ 'blind-patterns': 'credit: (a+)+$' })
  expect(blindPatterns[0].pattern.test(`${'a'.repeat(10_000)}!`)).toBe(false)
})

test.each([
  [{ 'min-pass-rate': '90' }, 'Write 90%25 or 0.9'],
  [{ min_pass_rate: '90%' }, 'Did you mean "min-pass-rate"?'],
  [{ report: 'a.xml' }, 'Did you mean "reports"?'],
  [{ run: '', reports: 'a.xml', command: 'exit 1' }, 'Did you mean "run"?'],
  [{ reports: './a.xml', 'result-file': 'a.xml' }, 'would be overwritten'],
])('the action exits 64 for %j before anything runs', async (inputs, message) => {
  const cwd = workspace()
  const { exitCode, log } = await runAction({ run: 'echo > ran', ...inputs }, { cwd })
  expect([exitCode, existsSync(join(cwd, 'ran'))]).toEqual([64, false])
  expect(log).toContain(message)
})

test("an enclosing action's own inputs are no misspellings", async () => {
  expect((await runAction({ run: 'echo "1 passed, 0 failed"', 'python-version': '3.12' })).exitCode).toBe(0)
})
