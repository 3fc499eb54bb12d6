import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Writable } from 'node:stream'
import { gate } from '../../src/pipeline/gate.js'
import { invocation } from '../../src/run/shell.js'
import { withoutCommands } from '../../src/run/workflow-commands.js'
import { parseSettings } from '../../src/settings/parse.js'
import { CLI, runCli, workspace } from '../support/gate.js'
import { hostIn } from '../support/host.js'
import { describeOnPosix, isRunning } from '../support/posix.js'

const HEALTHY = 'echo "2 passed, 0 failed"'
const pidIn = (cwd, name) => Number(readFileSync(join(cwd, name), 'utf8'))
const describeOnLinux = process.platform === 'linux' ? describe : describe.skip
const gateIn = async (cwd, inputs, host, argv) => gate(await parseSettings(inputs, cwd, argv), hostIn(cwd, host))

describeOnLinux('background processes', () => {
  test('only one that holds the pipes is ended, and a note names it', async () => {
    const cwd = workspace()
    const run = `sleep 60 >/dev/null 2>&1 & echo $! > quiet; sleep 60 & echo $! > loud; ${HEALTHY}`
    const { judgement, observations } = await gateIn(cwd, { run })
    const running = ['quiet', 'loud'].map(name => isRunning(pidIn(cwd, name)))
    process.kill(pidIn(cwd, 'quiet'))
    expect([judgement.verdict, ...running]).toEqual(['pass', true, false])
    expect(observations[0].hints.join()).toMatch(/background process \(`sleep`\).* was ended/)
  })

  test("none is ended because the log's reader lags", async () => {
    let wait = 2300
    const stdout = new Writable({ write: (_, __, done) => (setTimeout(done, wait), (wait = 0)) })
    const run = `(seq 100000; ${HEALTHY}) &`
    const { judgement, observations } = await gateIn(workspace(), { run }, { echo: { stdout, stderr: stdout } })
    expect([judgement.counts.passed, observations[0].hints]).toEqual([2, []])
  })
})

describeOnPosix('a cancel', () => {
  const WAITING = `echo $$ > pid; echo ready; exec sleep 60`

  test.each([
    ['the run', { run: `${HEALTHY}; ${WAITING}` }],
    ['the control', { run: HEALTHY, control: `echo FAIL a; ${WAITING}` }],
  ])('of %s blocks, though `killed` is allowed', async (_, inputs) => {
    const cancel = new AbortController()
    const stdout = new Writable({
      write: (text, __, done) => done(void (text.includes('ready') && cancel.abort('SIGTERM'))),
    })
    const host = { cancel: cancel.signal, echo: { stdout, stderr: stdout } }
    const { judgement } = await gateIn(workspace(), { ...inputs, 'allow-blind': 'killed' }, host)
    expect(judgement).toMatchObject({ blocks: true, causes: [{ reason: 'killed', allowLine: undefined }] })
  })

  test("differs from the command's own death, which can be allowed", async () => {
    const { judgement } = await gateIn(workspace(), { run: `${HEALTHY}; kill $$`, 'allow-blind': 'killed' })
    expect(judgement).toMatchObject({ blocks: false, reasons: ['killed'] })
  })

  test('by SIGQUIT ends the command too', async () => {
    const cwd = workspace()
    const onStart = child => child.stdout.once('data', () => child.kill('SIGQUIT'))
    const { exitCode } = await runCli(['--run', `ulimit -c 0; ${WAITING}`], { cwd, onStart })
    expect([exitCode, isRunning(pidIn(cwd, 'pid'))]).toEqual([2, false])
  })
})

describeOnPosix('a program that cannot start', () => {
  test.each([
    ['no-such-runner', 'missing-tool'],
    ['./not-executable', 'incomplete'],
  ])('%s is %s, and no output is made up for it', async (program, reason) => {
    const written = []
    const stdout = new Writable({ write: (text, __, done) => done(void written.push(text)) })
    const cwd = workspace({ 'not-executable': '' })
    const { judgement } = await gateIn(cwd, {}, { echo: { stdout, stderr: stdout } }, [program])
    expect([judgement.reasons, written]).toEqual([[reason], []])
    expect(judgement.causes[0].evidence).toContain(program)
  })
})

describeOnPosix('with no room for the output', () => {
  const report = outcome => `echo '<testsuite><testcase name="a">${outcome}</testcase></testsuite>' > r.xml`

  test.concurrent.each([
    ['a failing report still fails', '<failure/>', 1],
    ['a passing report is blind', '', 2],
  ])('%s', async (_, outcome, status) => {
    const args = [CLI, '--reports', 'r.xml', '--run', `seq 100000; ${report(outcome)}`]
    const limited = ['-c', 'ulimit -f 64; exec "$@"', 'sh', process.execPath, ...args]
    const ended = spawnSync('sh', limited, { cwd: workspace(), encoding: 'utf8' })
    expect([ended.status, ended.stdout.slice(-700)]).toEqual([status, expect.stringContaining('could not be kept')])
  })
})

test.each([
  ['CMD.exe /S /C "CALL "{0}""', 'CMD.exe', path => ['/S', '/C', `"CALL "${path}""`]],
  ['"C:\\Windows\\System32\\cmd.exe" /C {0}', 'C:\\Windows\\System32\\cmd.exe', path => ['/C', `"${path}"`]],
])('the shell %s gets a batch file, and its arguments as they are written', (shell, program, args) => {
  const folder = workspace()
  expect(invocation('dir', shell, folder, {})).toEqual({
    program,
    args: args(join(folder, 'script.cmd')),
    verbatim: true,
  })
})

test("a control's workflow commands are made plain, wherever a chunk ends", async () => {
  const text = '::set-output name=a::b\n##[error]no\n::add-mask::x\nat:'
  for (let cut = 1; cut < text.length; cut++) {
    let passed = ''
    const pipe = withoutCommands(new Writable({ write: (chunk, _, done) => done(void (passed += chunk)) }))
    pipe.write(text.slice(0, cut))
    await new Promise(resolve => pipe.end(text.slice(cut), resolve))
    expect(passed).toBe('(set-output) name=a::b\n(error)]no\n::add-mask::x\nat:')
  }
})

describeOnPosix("Windows' words for a missing program", () => {
  test.each([
    "'pytest' is not recognized as an internal or external command,\r\noperable program or batch file.\r\n",
    "Line |\n   2 |  pytest\n     |  ~~~~~~\n     | The term 'pytest' is not recognized as a name of a cmdlet, function,\n",
    "     | The term './node_modules/.bin/some-test-runner' is not recognized as a\n     | name of a cmdlet\n",
    "     | The term './node_modules/.bin/jest' is not recognized as a name of a\n     | cmdlet, function\n",
  ])('%j', async words => {
    const { judgement } = await gateIn(workspace({ words }), { run: 'cat words >&2; exit 1' })
    expect(judgement.reasons).toEqual(['missing-tool'])
  })
})
