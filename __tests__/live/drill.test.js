import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, runAction, runCli, workspace } from '../support/gate.js'
import { gateLive } from '../support/live-project.js'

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

describe('a client whose address is in its code', () => {
  const NODE = `
    import http2 from 'node:http2'
    import https from 'node:https'
    import OpenAI from 'openai'
    const OPENAI = 'https://api.openai.com/v1'
    const clients = {
      SDK: () => new OpenAI({ baseURL: OPENAI }).models.list().catch(error => error.status),
      fetch: () => fetch('https://api.anthropic.com/v1/messages', { method: 'POST' }).then(({ status }) => status),
      Ollama: () => fetch('http://localhost:11434/api/chat', { method: 'POST' }).then(({ status }) => status),
      https: () => new Promise(resolve => https.get(OPENAI, response => resolve(response.resume().statusCode))),
      http2: () => new Promise(resolve => {
        const session = http2.connect('https://bedrock-runtime.us-east-1.amazonaws.com')
        session.request().resume().on('response', headers => resolve(headers[':status'], session.close()))
      }),
    }
    for (const call of Object.values(clients)) console.log('status', await call())`
  const PYTHON = `
import asyncio, urllib.request, aiohttp, anthropic, httpx, requests
DEEPSEEK = "https://api.deepseek.com/chat/completions"
async def concurrently():
    async with aiohttp.ClientSession() as session, session.post(DEEPSEEK) as response:
        print("status", response.status)
    async with httpx.AsyncClient() as client:
        print("status", (await client.post(DEEPSEEK)).status_code)
asyncio.run(concurrently())
print("status", requests.post(DEEPSEEK).status_code)
try:
    urllib.request.urlopen(DEEPSEEK, b"")
except urllib.error.HTTPError as error:
    print("status", error.code)
try:
    anthropic.Anthropic(base_url="https://api.anthropic.com").models.list()
except anthropic.APIStatusError as error:
    print("status", error.status_code)`

  test.each([
    ['node a.mjs', [429, 400, 402, 429, 400]],
    ['python a.py', [402, 402, 402, 402, 400]],
  ])("gets its own provider's outage: %s", async (run, statuses) => {
    const { log, summary } = await gateLive({ run, drill: 'credit' }, { 'a.mjs': NODE, 'a.py': PYTHON })
    expect(log.match(/(?<=^status ).*/gm).map(Number)).toEqual(statuses)
    expect(summary).toContain('5 calls')
  })
})
