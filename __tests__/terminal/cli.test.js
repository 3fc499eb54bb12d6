import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, runCli, workspace } from '../support/gate.js'
import { failing, passing, suite } from '../support/junit.js'

const printing = text => ['--', process.execPath, '-e', `console.log(${JSON.stringify(text)})`]

test('--help lists the flags, but not what only the action has', async () => {
  const { exitCode, stdout } = await runCli(['--help'])
  expect(exitCode).toBe(0)
  expect(stdout).toContain('--min-pass-rate SHARE')
  expect(stdout).not.toMatch(/--(token|needs|matrix|publish)/)
})

test('--version', async () => {
  expect((await runCli(['--version'])).stdout.trim()).toBe(JSON.parse(readFileSync(join(ROOT, 'package.json'))).version)
})

test('the output passes through, and the verdict follows it', async () => {
  const { exitCode, stdout } = await runCli(printing('3 passed, 0 failed'))
  expect(exitCode).toBe(0)
  expect(stdout).toMatch(/^3 passed, 0 failed\r?\n[^]*Pass: 3 of 3 measured/)
})

test('with --json, stdout holds only the result', async () => {
  const { exitCode, stdout, stderr } = await runCli(['--json', ...printing('2 passed, 1 failed')])
  expect([exitCode, JSON.parse(stdout).verdict]).toEqual([1, 'fail'])
  expect(stderr).toContain('2 passed, 1 failed')
})

test('a list flag may be repeated', async () => {
  const cwd = workspace({ 'a.xml': suite(passing('adds')), 'b.xml': suite(failing('rounds')) })
  expect((await runCli(['--reports', 'a.xml', '--reports=b.xml'], { cwd })).stdout).toContain(
    '1 failed, 2 of 2 measured',
  )
})

test('colour is for terminals, or for who asks', async () => {
  expect((await runCli(printing('1 passed, 0 failed'))).stdout).not.toContain('\x1b[')
  expect((await runCli(printing('1 passed, 0 failed'), { env: { FORCE_COLOR: '1' } })).stdout).toContain('\x1b[')
})

test.each([
  [[], 'nothing to judge'],
  [['--report', 'a.xml'], 'Did you mean --reports?'],
  [['--reports'], 'needs a value'],
  [['--reports', '--json'], 'needs a value'],
  [['pytest'], 'after "--"'],
  [['--'], 'Give one command'],
  [['--', 'pytest -q'], 'give it to --run'],
  [['--run', 'a', '--', 'b'], 'Give one command'],
  [['--run', 'a', '--timeout', '1s', '--timeout', '2s'], 'given twice'],
  [['--run', 'a', '--baseline', 'cache'], 'only the action'],
])('%j exits 64 with no stack trace', async (args, message) => {
  const { exitCode, stderr } = await runCli(args)
  expect(exitCode).toBe(64)
  expect(stderr).toContain(message)
  expect(stderr.trim().split('\n')).toHaveLength(1)
})
