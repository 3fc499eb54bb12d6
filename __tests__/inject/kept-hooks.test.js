// The built hook, under commands that replace the variable which loads it.
import { spawnSync } from 'node:child_process'
import { runAction, workspace } from '../support/gate.js'
import { describeOnPosix } from '../support/posix.js'
import { startProvider } from '../support/provider.js'

const start = (call, rest) => `node -e "require('child_process').${call}; ${rest ?? ''}"`
const OWN = "env: { ...process.env, NODE_OPTIONS: '--title=own' }"
const FILES = {
  // It swallows the outage, and passes only if its own option took effect.
  'eval.cjs': `
    const url = (process.argv[2] ?? process.env.OPENAI_BASE_URL) + '/chat/completions'
    fetch(url, { method: 'POST', body: '{}' }).catch(() => {})
      .then(() => console.log(process.title === 'own' ? '1 passed, 0 failed' : '0 passed, 1 failed'))`,
  'test.sh': 'export NODE_OPTIONS=--title=own\nnode eval.cjs\n',
}

let provider
beforeAll(async () => (provider = await startProvider(reply => reply.refuse('credit'))))
afterAll(() => provider.close())

describeOnPosix('a swallowed outage is blind', () => {
  const SCRIPT = "'NODE_OPTIONS=--title=own ' + process.execPath + ' eval.cjs'"
  test.each([
    ['in the script', `export NODE_OPTIONS="--title=own"; ${process.execPath} eval.cjs`],
    ['in a script that a launcher runs', start(`spawn('sh', ['-c', ${SCRIPT}], { stdio: 'inherit' })`)],
    ['in a script that a launcher waits for', start(`execSync(${SCRIPT}, { stdio: 'inherit' })`)],
    ['by a launcher', start(`fork('eval.cjs', { execArgv: [], ${OWN} })`)],
    ['by a launcher that waits', start(`spawnSync(process.execPath, ['eval.cjs'], { stdio: 'inherit', ${OWN} })`)],
    ['in a script file', 'sh test.sh'],
    ['in a script file that a launcher runs', start(`spawn('sh test.sh', { shell: true, stdio: 'inherit' })`)],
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

describeOnPosix('where no call was seen', () => {
  const env = { OPENAI_API_KEY: '' }
  const PASSES = `-p "'1 passed, 0 failed'"`
  const summaryOf = async (run, script = '') =>
    (await runAction({ run }, { cwd: workspace({ 'test.sh': script }), env })).summary

  test('a file that went round the shim is named', async () =>
    expect(await summaryOf('sh test.sh', `NODE_OPTIONS=--no-warnings ${process.execPath} ${PASSES}`)).toContain(
      'Calls from Node were not watched: `test.sh replaces NODE_OPTIONS',
    ))

  test('one that went through it is not', async () =>
    expect(await summaryOf('sh test.sh', `NODE_OPTIONS=--no-warnings node ${PASSES}`)).toContain(
      'No provider call was seen from Node',
    ))

  test('a script that asks where Node lies is told the truth', async () => {
    const cwd = workspace({ 'test.sh': 'export NODE_OPTIONS=--no-warnings; command -v node' })
    const { log } = await runAction({ run: 'sh test.sh' }, { cwd, env })
    expect(log).toContain(spawnSync('command -v node', { shell: true, encoding: 'utf8' }).stdout)
  })
})
