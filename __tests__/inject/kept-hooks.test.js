// The built hook, under commands that replace the variable which loads it.
import { runAction, workspace } from '../support/gate.js'
import { describeOnPosix } from '../support/posix.js'
import { startProvider } from '../support/provider.js'

const OWN = "env: { ...process.env, NODE_OPTIONS: '--title=own' }"
const FILES = {
  // It swallows the outage, and passes only if its own option took effect.
  'eval.cjs': `
    const url = (process.argv[2] ?? process.env.OPENAI_BASE_URL) + '/chat/completions'
    fetch(url, { method: 'POST', body: '{}' }).catch(() => {})
      .then(() => console.log(process.title === 'own' ? '1 passed, 0 failed' : '0 passed, 1 failed'))`,
  'yarn.js': `require('child_process').spawn(process.argv[2], { shell: true, stdio: 'inherit' })`,
  'npm-cli.js': `require('child_process').spawn('sh', ['-c', '--', process.argv[2]], { stdio: 'inherit' })`,
  'cross-env.js': `require('child_process').fork('eval.cjs', { ${OWN} })`,
}

let provider
beforeAll(async () => (provider = await startProvider(reply => reply.refuse('credit'))))
afterAll(() => provider.close())

describeOnPosix('a swallowed outage is blind', () => {
  test.each([
    ['in the script', `export NODE_OPTIONS="--title=own"; ${process.execPath} eval.cjs`],
    ['in a script that a launcher runs', 'node yarn.js "NODE_OPTIONS=--title=own node eval.cjs"'],
    ['in a script that npm 8 runs', 'node npm-cli.js "NODE_OPTIONS=--title=own node eval.cjs"'],
    ['by a launcher', 'node cross-env.js'],
  ])('though NODE_OPTIONS is replaced %s', async (_, run) => {
    const { outputs, summary } = await runAction({ run }, { cwd: workspace(FILES), env: provider.env })
    expect(outputs).toMatchObject({ verdict: 'blind', failed: '0' })
    expect(summary).toContain('0 of 1 call was answered')
  })

  test('and a drill redirects the call', async () => {
    const { host } = new URL(provider.origin)
    const run = `NODE_OPTIONS=--title=own node eval.cjs ${provider.origin}`
    const { summary } = await runAction({ run, drill: 'credit', 'watch-calls': host }, { cwd: workspace(FILES) })
    expect(summary).toMatch(/\b1 (?:provider )?call/)
  })
})

describeOnPosix('with the hook in', () => {
  const env = { OPENAI_API_KEY: '' }

  test('a script file that drops it is named, and finds its programs where they are', async () => {
    const cwd = workspace({ 'test.sh': 'export NODE_OPTIONS=--no-warnings; echo "$PATH"; echo 1 passed, 0 failed' })
    const { summary, log } = await runAction({ run: 'sh test.sh' }, { cwd, env })
    expect(summary).toContain('Calls from Node were not watched: `test.sh replaces NODE_OPTIONS')
    expect(log.split('\n')).toContain(process.env.PATH)
  })

  test('a script that saves its environment saves no path of a hook', async () => {
    const { log } = await runAction({ run: 'env > saved; cat saved # for mocha and pytest' }, { cwd: workspace(), env })
    expect(log).toContain('OPENAI_API_KEY=')
    expect(log).not.toMatch(/\.measured-gate-|listener/)
  })

  test("a test's child gets the environment and the script that the test gave it", async () => {
    const cwd = workspace({
      'test.cjs': `
        const { exec, execSync } = require('child_process')
        const script = 'printenv NODE_OPTIONS; NODE_OPTIONS=--b printenv NODE_OPTIONS'
        const options = { env: { PATH: process.env.PATH, NODE_OPTIONS: '--a' } }
        exec(script, options, (_, printed) => console.log(printed + execSync(script, options)))`,
    })
    expect((await runAction({ run: 'node test.cjs' }, { cwd, env })).log).toContain('--a\n--b\n--a\n--b\n')
  })
})
