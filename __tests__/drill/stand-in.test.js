import { once } from 'node:events'
import http2 from 'node:http2'
import { connect } from 'node:net'
import { DRILLED } from '../../src/drill/providers.js'
import { startStandIn } from '../../src/drill/stand-in.js'
import { labelOfError } from '../classify/cases.js'

let standIn
const start = async (reason, env = {}) => (standIn = await startStandIn(reason, env))
afterEach(async () => {
  await standIn?.close()
  standIn = undefined
})

const post = (url, body = '{}') => fetch(url, { method: 'POST', body })

describe.each(['credit', 'auth', 'rate-limit', 'unavailable'])('%s', reason => {
  test.each(Object.values(DRILLED).map(({ addresses }) => addresses[0]))(
    'the answer at %s shows that reason',
    async name => {
      const { env } = await start(reason)
      const response = await post(`${env[name]}/call`)
      const body = await response.json()
      const type = response.headers.get('x-amzn-errortype') ?? 'Error'
      expect(labelOfError(`${type}: ${response.status} ${JSON.stringify(body)}`)).toBe(reason)
      // Many scripts keep only the sentence.
      expect(labelOfError(body.message ?? body.error.message ?? body.error)).toBe(reason)
      expect(standIn.calls()).toBe(1)
    },
  )
})

test.each([
  ['OPENAI_BASE_URL', 429, { error: { code: 'insufficient_quota' } }],
  ['ANTHROPIC_BASE_URL', 400, { type: 'error', error: { type: 'invalid_request_error' } }],
  ['GOOGLE_GEMINI_BASE_URL', 429, { error: { status: 'RESOURCE_EXHAUSTED' } }],
  ['DEEPSEEK_API_BASE', 402, { error: { message: expect.any(String) } }],
])("no credit at %s is a %i in the provider's format", async (name, status, body) => {
  const response = await post((await start('credit')).env[name])
  expect([response.status, await response.json()]).toMatchObject([status, body])
})

test('a call that drops our path is told by its own', async () => {
  const base = (await start('unavailable')).env.OPENAI_BASE_URL
  const responses = await Promise.all(['/v1/messages', '/v1/chat/completions'].map(path => post(new URL(path, base))))
  expect(responses.map(({ status }) => status)).toEqual([529, 503])
})

test('clients are told not to wait, even after a long prompt', async () => {
  const response = await post((await start('rate-limit')).env.OPENAI_BASE_URL, 'a'.repeat(5_000_000))
  expect(Object.fromEntries(response.headers)).toMatchObject({ 'x-should-retry': 'false', 'retry-after-ms': '1' })
})

test('Bedrock is answered over HTTP/2', async () => {
  const url = new URL((await start('rate-limit')).env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME)
  const session = http2.connect(url.origin)
  const [headers] = await once(session.request({ ':method': 'POST', ':path': url.pathname }).end('{}'), 'response')
  session.destroy()
  expect(headers).toMatchObject({ ':status': 429, 'x-amzn-errortype': 'ThrottlingException' })
})

test('a network outage counts the call and resets it', async () => {
  const error = await post((await start('network')).env.OPENAI_BASE_URL).catch(thrown => thrown)
  expect([error.cause.code, standIn.calls()]).toEqual(['ECONNRESET', 1])
})

test('a connection that says nothing is no call, and does not hold up the close', async () => {
  const idle = await startStandIn('auth', {})
  const socket = connect(new URL(idle.env.OPENAI_BASE_URL).port, '127.0.0.1').on('error', () => {})
  await once(socket, 'connect')
  await idle.close()
  expect(idle.calls()).toBe(0)
})
