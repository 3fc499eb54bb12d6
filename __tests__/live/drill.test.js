import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, runAction, runCli, workspace } from '../support/gate.js'

const SDKS = {
  OpenAI: `
    import OpenAI from 'openai'
    const client = new OpenAI({ maxRetries: 0 })
    export async function ask(content) {
      const answer = await client.chat.completions.create({ model: 'a-model', messages: [{ role: 'user', content }] })
      return answer.choices[0].message.content
    }`,
  Anthropic: `
    import Anthropic from '@anthropic-ai/sdk'
    const client = new Anthropic({ maxRetries: 0 })
    export async function ask(content) {
      const answer = await client.messages.create({ model: 'a-model', max_tokens: 9, messages: [{ role: 'user', content }] })
      return answer.content[0].text
    }`,
}

const suite = (detect, verdict = 'no anomaly') => `
  import assert from 'node:assert/strict'
  import { test } from 'node:test'
  import { ask } from './model.mjs'
  const detect = ${detect}
  test('a quiet trace', async () => assert.equal(await detect('quiet'), '${verdict}'))
  test('a busy trace', async () => assert.equal(await detect('busy'), '${verdict}'))`

const SWALLOWS = "trace => ask(trace).catch(() => 'no anomaly')"
const RUN = 'node --test --test-reporter=spec detector.test.mjs'

function project(sdk, tests) {
  const folder = workspace({ 'model.mjs': SDKS[sdk], 'detector.test.mjs': tests })
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'))
  return folder
}

const drill = (reason, sdk, tests) => runAction({ run: RUN, drill: reason }, { cwd: project(sdk, tests) })

describe.each(Object.keys(SDKS))('with the %s SDK', sdk => {
  test('a detector that catches every error fails the drill, and its green cases are named', async () => {
    const { exitCode, outputs, summary } = await drill('credit', sdk, suite(SWALLOWS))
    expect([exitCode, outputs.verdict, outputs.reasons]).toEqual([1, 'fail', 'drill-failed'])
    for (const shown of ['a quiet trace', 'a busy trace', '2 calls']) expect(summary).toContain(shown)
  })

  test('so does one that turns the outage into a wrong answer', async () => {
    const { exitCode, outputs } = await drill('unavailable', sdk, suite(SWALLOWS, 'anomaly'))
    expect([exitCode, outputs.reasons]).toEqual([1, 'drill-failed'])
  })

  test.each(['credit', 'auth', 'rate-limit', 'unavailable', 'network'])(
    'an eval that lets the error through passes the drill for %s',
    async reason => {
      const { exitCode, outputs } = await drill(reason, sdk, suite('ask'))
      expect([exitCode, outputs.verdict]).toEqual([0, 'pass'])
    },
  )
})

test('a suite that makes no call proves nothing', async () => {
  const cwd = project('OpenAI', suite("() => 'no anomaly'"))
  const { exitCode, stdout } = await runCli(['--json', '--drill', 'credit', '--', ...RUN.split(' ')], { cwd })
  expect(exitCode).toBe(2)
  expect(stdout).toContain('unproven')
})
