import { finalExitCode } from '../../src/model/result.js'
import { withEnforcement } from '../../src/pipeline/unenforced.js'
import { parseSettings } from '../../src/settings/parse.js'
import { blind, failed, passed, resultOf, run } from '../present/results.js'
import { runAction, runCli } from '../support/gate.js'

const ended = ending => ({ run: { ...run('test', 0), ending } })
const OUTAGE = [blind('asks', 'credit', 'no credit')]

test.each([
  ['a failure that the command swallowed', resultOf('fail', { run: run('test', 0), cases: [failed('a', 'no')] }), 0],
  ["the command's own code", resultOf('blind', { run: run('test', 5) }), 5],
  ['a code that a threshold would waive', resultOf('pass', { run: run('test', 1) }), 1],
  ['a kill', resultOf('blind', ended({ kind: 'signal', signal: 'SIGKILL' })), 137],
  ['a timeout', resultOf('blind', ended({ kind: 'timeout', seconds: 1 })), 124],
  ['a blind report', resultOf('blind', { cases: OUTAGE }), 0],
  ['a failure in a report', resultOf('fail', { cases: [failed('a', 'no')] }), 1],
  ['a tolerated failure in a report', resultOf('pass', { cases: [failed('a', 'no')] }), 0],
  ['a leg that exited 0', resultOf('blind', {}, { merged: [{ run: run('test', 0), cases: OUTAGE }] }), 0],
  ['a leg that exited 3', resultOf('blind', {}, { merged: [{ run: run('test', 3), cases: OUTAGE }] }), 1],
  ['a skipped job', resultOf('blind', { needs: { test: 'skipped' } }), 0],
  ['a failed job', resultOf('fail', { needs: { test: 'failure' }, cases: [passed('a')] }), 1],
  ['a cancelled job', resultOf('blind', { needs: { test: 'cancelled' } }), 1],
  ["the gate's own error", resultOf('blind', {}, { causes: [{ reason: 'gate-error' }] }), 2],
])('with enforce: false, %s', (_, result, code) => {
  expect(finalExitCode(withEnforcement(result, { enforce: false }))).toBe(code)
})

test('a command that never ran is not let through', () => {
  expect(finalExitCode(withEnforcement(resultOf('blind', {}), { enforce: false, run: 'npm test' }))).toBe(2)
})

test.each([
  [{ enforce: 'no' }, /enforce: got "no"/],
  [{ enforce: 'false', drill: 'credit' }, /meant to fail/],
  [{ publish: 'comment, comment-if-red' }, /Keep one/],
])('%j is refused', (inputs, error) => expect(parseSettings({ run: 'x', ...inputs }, '.')).rejects.toThrow(error))

test('the action shows the verdict, with warnings in place of errors, and exits as the command did', async () => {
  const { exitCode, outputs, summary, log } = await runAction({ run: 'echo "2 passed, 1 failed"', enforce: 'false' })
  expect(exitCode).toBe(0)
  expect(outputs).toMatchObject({ verdict: 'fail', headline: 'Fail: 1 failed, 3 of 3 measured (100%), not enforced' })
  expect(Number(outputs.seconds)).toBeGreaterThan(0)
  expect(summary.split('\n')[0]).toContain(outputs.headline)
  expect(summary).toContain('This run would block')
  expect(log.match(/^::\w+/gm)).toEqual(['::notice', '::warning'])
})

test('so does the command-line tool', async () => {
  const { exitCode, stdout } = await runCli(['--enforce', 'false', '--', 'node', '-e', 'process.exit(7)'])
  expect([exitCode, stdout]).toEqual([7, expect.stringContaining('Blind: ')])
})
