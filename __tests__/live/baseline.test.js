import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { act, describeOnLinux } from '../support/act.js'
import { ROOT, runAction, runCli, workspace } from '../support/gate.js'

describe('a Mocha suite whose tests stop being defined', () => {
  const mocha = [process.execPath, join(ROOT, 'node_modules/mocha/bin/mocha.js')]
  const tests = ['adds', 'removes', 'rounds', 'ships'].map(name => `it('${name}', () => {})`).join('\n')
  let cwd

  beforeAll(async () => {
    cwd = workspace({ 'test/cart.js': `describe('cart', () => {\n${tests}\n})` })
    expect(await runCli(['--result-file', 'main.json', '--', ...mocha], { cwd })).toMatchObject({ exitCode: 0 })
    const path = join(cwd, 'test/cart.js')
    writeFileSync(path, readFileSync(path, 'utf8').replace("it('removes'", "return\nit('removes'"))
  })

  const gate = async (...flags) => {
    const { exitCode, stdout } = await runCli(['--json', ...flags, '--', ...mocha], { cwd })
    return { exitCode, ...JSON.parse(stdout) }
  }

  test('passes without a baseline, since Mocha does not mention the other tests', async () => {
    expect(await gate()).toMatchObject({ exitCode: 0, verdict: 'pass', counts: { total: 1 } })
  })

  test('is shrunk against the baseline', async () => {
    const { comparison, ...result } = await gate('--baseline', 'main.json')
    expect(result).toMatchObject({ exitCode: 2, verdict: 'blind', reasons: ['shrunk'] })
    expect(comparison.vanished.reduce((sum, { times = 1 }) => sum + times, 0)).toBe(3)
  })

  test('is shrunk in the action too, whose summary says what vanished', async () => {
    const run = mocha.map(word => `"${word}"`).join(' ')
    expect(await runAction({ run, shell: 'bash', baseline: 'main.json' }, { cwd })).toMatchObject({
      exitCode: 2,
      outputs: { reasons: 'shrunk' },
      summary: expect.stringMatching(/vanished/i),
    })
  })

  test('passes within max-drop, or where the drop is allowed', async () => {
    expect(await gate('--baseline', 'main.json', '--max-drop', '75%')).toMatchObject({ exitCode: 0, reasons: [] })
    expect(await gate('--baseline', 'main.json', '--allow-blind', 'shrunk')).toMatchObject({
      exitCode: 0,
      verdict: 'pass',
    })
  })

  test('is "not compared" while the baseline does not exist', async () => {
    expect(await gate('--baseline', 'absent.json')).toMatchObject({ exitCode: 0, comparison: { compared: false } })
  })
})

describeOnLinux("baseline: cache, on act's cache server", () => {
  test('holds each leg of a pull request to the same leg of the default branch', async () => {
    const cache = workspace()
    const run = async (TESTS, options) => (await act('baseline.yml', { vars: { TESTS }, cache, ...options })).jobs
    const pullRequest = { eventName: 'pull_request', event: { number: 7 } }
    const compared = { result: 'success', summary: expect.not.stringMatching(/not compared/i) }
    const shrunk = { result: 'failure', outputs: { reasons: 'shrunk' } }

    const first = { result: 'success', summary: expect.stringMatching(/not compared/i) }
    expect(await run(20)).toMatchObject({ 'test large': first, 'test small': first })
    expect(await run(10, pullRequest)).toMatchObject({ 'test large': shrunk, 'test small': compared })
    // The pull request saved nothing, so the default branch goes red too, once.
    expect(await run(10)).toMatchObject({ 'test large': shrunk })
    expect(await run(10, pullRequest)).toMatchObject({ 'test large': compared })
  }, 240_000)
})

describeOnLinux("detect-regression, on act's cache server", () => {
  test('fails a branch that regressed, and passes an unchanged one after the default branch has', async () => {
    const cache = workspace()
    let TURN = 0
    async function run(BROKEN, options) {
      // act's cache orders its entries by whole seconds.
      await sleep(1000)
      return (await act('regression.yml', { vars: { BROKEN, TURN: TURN++ }, cache, ...options })).jobs.eval
    }
    const pullRequest = { eventName: 'pull_request', event: { number: 7 } }
    const passed = { result: 'success', outputs: { verdict: 'pass' } }
    const regressed = { result: 'failure', outputs: { verdict: 'fail', reasons: 'regressed' } }

    expect(await run(0)).toMatchObject({ result: 'failure', outputs: { reasons: 'underpowered' } })
    for (let more = 0; more < 3; more++) await run(0)
    expect(await run(0, pullRequest)).toMatchObject(passed)
    expect(await run(8, pullRequest)).toMatchObject({
      ...regressed,
      summary: expect.stringContaining('passed 4 of the last 4'),
    })
    expect(await run(8)).toMatchObject(regressed)
    expect(await run(8, pullRequest)).toMatchObject(passed)
    expect(await run(16, pullRequest)).toMatchObject(regressed)
  }, 480_000)
})
