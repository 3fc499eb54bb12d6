import { runAction, runCli, workspace } from '../support/gate.js'

const SECRET = 'QZJXQZJX-planted-QZJX-0123-QZJXQZJX'
const SHAPED = `sk-${'QZJX7'.repeat(9)}`
const MASKED = 'QZJXmaskedQZJX'

/** Each key starts at every tenth character, so every limit on length falls in the middle of one. */
function report(key) {
  const cases = Array.from({ length: 42 }, (_, n) => {
    const text = `${'.'.repeat(10 * n)}${key} and so on`
    const outcomes = [`<failure message="${text}">${text}</failure>`, `<skipped message="${text}"/>`]
    return `<testcase classname="${text}" name="${text}" file="${text}">${outcomes[n % 2]}</testcase>`
  })
  const blind = `<testcase name="b"><error>AuthenticationError: 401 Incorrect API key provided: ${key}</error></testcase>`
  return `<testsuite name="s">${cases.join('')}${blind}</testsuite>`
}

describe.each([
  ['from the environment', SECRET],
  ['of a known shape', SHAPED],
  ['that the command masked', MASKED],
])('a key %s', (_, key) => {
  const script = `console.log('::add-mask::${MASKED}'); fs.writeFileSync('out.xml', fs.readFileSync('in.txt'))`
  const options = () => ({
    cwd: workspace({ 'in.txt': report(key), 'run.cjs': `const fs = require('fs'); ${script}` }),
    env: { SERVICE_TOKEN: SECRET },
  })
  /** The command's own output passes through unchanged. */
  const expectHidden = shown => {
    expect(shown).toContain('***')
    expect(shown.replace(`::add-mask::${MASKED}`, '')).not.toContain('QZ')
  }

  test('is in no summary, annotation or log line', async () => {
    const { outputs, summary, log } = await runAction({ run: `node run.cjs ${key}`, reports: 'out.xml' }, options())
    expect(outputs).toMatchObject({ verdict: 'fail', reasons: expect.stringContaining('auth') })
    expectHidden(summary)
    expectHidden(log)
  })

  test.each([
    ['the terminal view', []],
    ['the JSON', ['--json']],
  ])('is not in %s', async (_, flags) => {
    const { exitCode, stdout } = await runCli(
      [...flags, '--reports', 'out.xml', '--', 'node', 'run.cjs', key],
      options(),
    )
    expect(exitCode).toBe(1)
    expectHidden(stdout)
  })
})

test('a failure under working-directory is annotated and linked from the root', async () => {
  const failure = '<failure message="no">Error: no\n    at test/cart.test.js:7:3</failure>'
  const cwd = workspace({
    'web/test/cart.test.js': '',
    'test/cart.test.js': '',
    'web/junit.xml': `<testsuite name="cart"><testcase name="adds">${failure}</testcase></testsuite>`,
  })
  const { summary, log } = await runAction({ 'working-directory': 'web', reports: 'junit.xml' }, { cwd })
  expect(log).toMatch(/^::error .*file=web\/test\/cart.test.js,line=7::/m)
  expect(summary).toContain(`https://github.com/acme/app/blob/${'a'.repeat(40)}/web/test/cart.test.js#L7`)
})
