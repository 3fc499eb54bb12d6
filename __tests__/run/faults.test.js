import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { runAction, runCli, workspace } from '../support/gate.js'
import { passing, suite } from '../support/junit.js'
import { describeOnPosix, isRunning } from '../support/posix.js'

const HEALTHY = 'echo "2 passed, 0 failed"'
const STUBBORN = `sh -c 'trap "" TERM INT; echo $$ > pid; echo ready; exec sleep 600'`
const pidIn = cwd => Number(readFileSync(join(cwd, 'pid'), 'utf8'))

test('an empty RUNNER_TEMP counts as none', async () => {
  const options = { cwd: workspace({ 'app/x': '' }), env: { RUNNER_TEMP: '' } }
  expect((await runAction({ run: HEALTHY, 'working-directory': 'app' }, options)).exitCode).toBe(0)
})

describeOnPosix('stopping', () => {
  test.concurrent.each(['SIGINT', 'SIGTERM'])('%s mid-run ends the tree and still writes the summary', async signal => {
    const cwd = workspace()
    const onStart = child => child.stdout.on('data', text => String(text).includes('ready') && child.kill(signal))
    const { exitCode, outputs, summary } = await runAction(
      { run: `${HEALTHY}; trap 'exit 0' TERM INT; ${STUBBORN} & wait` },
      { cwd, onStart },
    )
    expect([exitCode, outputs.reasons, isRunning(pidIn(cwd))]).toEqual([2, 'killed', false])
    expect(summary).toContain(signal)
  })

  test.concurrent('a timeout ends a grandchild that ignores SIGTERM', async () => {
    const cwd = workspace()
    const { exitCode, outputs } = await runAction({ run: `${HEALTHY}; ${STUBBORN} & wait`, timeout: '2s' }, { cwd })
    expect([exitCode, outputs.reasons, outputs.passed, isRunning(pidIn(cwd))]).toEqual([2, 'timeout', '2', false])
  })

  test.concurrent('a timeout ends a descendant that left the process group', async () => {
    const cwd = workspace()
    const { outputs } = await runAction({ run: `set -m; ${STUBBORN} & wait`, timeout: '2s' }, { cwd })
    expect([outputs.reasons, isRunning(pidIn(cwd))]).toEqual(['timeout', false])
  })

  test.concurrent('a grandchild that holds the pipes is ended on Linux, and the run stands', async () => {
    const cwd = workspace()
    const { outputs } = await runAction({ run: `${STUBBORN} & ${HEALTHY}` }, { cwd })
    const livesOn = isRunning(pidIn(cwd))
    if (livesOn) process.kill(pidIn(cwd), 'SIGKILL')
    expect([outputs.verdict, livesOn]).toEqual(['pass', process.platform !== 'linux'])
  })
})

describeOnPosix('the command', () => {
  test('gets no stdin to wait on', async () => {
    expect((await runAction({ run: `cat; ${HEALTHY}` })).outputs.verdict).toBe('pass')
  })

  test("gets neither the gate's inputs nor the runtime token", async () => {
    const env = { ACTIONS_RUNTIME_TOKEN: 'runtime-token', RUNNER_TRACKING_ID: 'kept' }
    const { log } = await runAction({ run: 'env', token: 'workflow-token' }, { env })
    expect(log).not.toMatch(/INPUT_|runtime-token|workflow-token/)
    expect(log).toContain('RUNNER_TRACKING_ID=kept')
  })

  test('runs with pipefail, in its working directory, and in the shell that is named', async () => {
    expect((await runAction({ run: `(${HEALTHY}; exit 3) | cat` })).outputs.reasons).toBe('unexplained-exit')
    const cwd = workspace({ 'app/count': '4 passed, 0 failed\n' })
    const run = 'console.log(require("fs").readFileSync("count", "utf8"))'
    expect(
      (await runAction({ run, shell: `"${process.execPath}" {0}`, 'working-directory': 'app' }, { cwd })).outputs
        .passed,
    ).toBe('4')
  })

  test('may open its pipes by name', async () => {
    const { outputs, log } = await runAction({ run: `echo starting > /dev/stderr; ${HEALTHY} > /dev/stdout` })
    expect(outputs.verdict).toBe('pass')
    expect(log).toContain('starting')
  })

  test("keeps the user's own INPUT_ variables on the command line", async () => {
    expect((await runCli(['--run', 'echo $INPUT_FILE'], { env: { INPUT_FILE: 'orders.csv' } })).stdout).toContain(
      'orders.csv',
    )
  })

  test('may be missing', async () => {
    const { exitCode, stdout } = await runCli(['--json', '--', 'no-such-runner'])
    expect([exitCode, JSON.parse(stdout).reasons]).toEqual([2, ['missing-tool']])
  })

  test('may print binary, and one endless line', async () => {
    const { outputs } = await runAction({
      run: `head -c 300000 /dev/zero; head -c 300000 "${process.execPath}" >&2; echo; ${HEALTHY}`,
    })
    expect(outputs).toMatchObject({ verdict: 'pass', passed: '2' })
  })

  test('may leave workflow commands stopped', async () => {
    const { log } = await runAction({ run: `echo ::stop-commands::a1b2c3d4e5; ${HEALTHY}` })
    expect(log).toMatch(/^::a1b2c3d4e5::$[^]*^::notice/m)
  })

  test("runs to its end when the gate's stdout is closed", async () => {
    const cwd = workspace()
    const { exitCode } = await runCli(['--run', `seq 200000; ${HEALTHY}; touch done`], {
      cwd,
      onStart: child => child.stdout.destroy(),
    })
    expect([exitCode, existsSync(join(cwd, 'done'))]).toEqual([0, true])
  })

  test('leaves no file behind', async () => {
    const [cwd, temp] = [workspace(), workspace()]
    await runCli(['--run', HEALTHY], { cwd, env: { TMPDIR: temp } })
    expect([...readdirSync(cwd), ...readdirSync(temp)]).toEqual([])
  })
})

describeOnPosix('a report that is no ordinary file', () => {
  const makers = {
    'a FIFO': path => execFileSync('mkfifo', [path]),
    'a symlink loop': path => symlinkSync(path, path),
    'a dangling symlink': path => symlinkSync('gone', path),
    // Root may read anything, but an empty file is unreadable too.
    'not readable': path => (execFileSync('touch', [path]), chmodSync(path, 0)),
  }
  describe.each(['out/odd.xml\nout/good.xml', 'out/*.xml'])('named by %j', reports => {
    test.each(Object.keys(makers))('%s is blind and named, and the others still count', async kind => {
      const cwd = workspace({ 'out/good.xml': suite(passing('adds')) })
      makers[kind](join(cwd, 'out/odd.xml'))
      const { outputs, summary } = await runAction({ reports }, { cwd })
      expect(outputs).toMatchObject({ verdict: 'blind', passed: '1', reasons: 'unreadable-report' })
      expect(summary).toContain('odd.xml')
    })
  })

  test('an empty folder is no report', async () => {
    const cwd = workspace()
    mkdirSync(join(cwd, 'report.xml'))
    expect((await runAction({ reports: 'report.xml' }, { cwd })).outputs.reasons).toBe('no-report')
  })

  test('a loop of folders is walked once', async () => {
    const cwd = workspace({ 'out/good.xml': suite(passing('adds')) })
    symlinkSync('..', join(cwd, 'out/up'))
    expect((await runAction({ reports: '**/*.xml' }, { cwd })).outputs).toMatchObject({ verdict: 'pass', passed: '1' })
  })
})

test('paths may hold spaces, accents and brackets', async () => {
  const cwd = workspace({ 'mon café (2)/résultats [1].xml': suite(passing('adds')) })
  for (const inputs of [
    { reports: 'mon café (2)/résultats [1].xml' },
    { reports: '*.xml', 'working-directory': 'mon café (2)' },
  ]) {
    expect((await runAction(inputs, { cwd })).outputs.verdict).toBe('pass')
  }
})

test('a summary file that is full or unwritable changes nothing else', async () => {
  const cwd = workspace({ 'a.xml': suite(passing('adds')), full: 'x'.repeat(1024 * 1024) })
  for (const path of [join(cwd, 'full'), cwd]) {
    const { exitCode, outputs, log } = await runAction(
      { reports: 'a.xml' },
      { cwd, env: { GITHUB_STEP_SUMMARY: path } },
    )
    expect([exitCode, outputs.verdict]).toEqual([0, 'pass'])
    expect(log).toContain('::warning::The job summary was not written')
  }
})
