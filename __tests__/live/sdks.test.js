import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT, runAction, workspace } from '../support/gate.js'

const moduleUrl = name => pathToFileURL(join(ROOT, 'node_modules', name, 'index.mjs')).href

const openaiError = (status, code, message) => [status, { error: { message, type: code, code } }]
const anthropicError = (status, type, message) => [status, { type: 'error', error: { type, message } }]

const SDKS = {
  OpenAI: {
    client: `
      import OpenAI from '${moduleUrl('openai')}'
      const ask = async content => {
        const reply = await new OpenAI({ maxRetries: 0 }).chat.completions.create({ model: 'small', messages: [{ role: 'user', content }] })
        return reply.choices[0].message.content
      }`,
    variables: { key: 'OPENAI_API_KEY', url: 'OPENAI_BASE_URL' },
    answer: content => [200, { choices: [{ message: { role: 'assistant', content } }] }],
    errors: {
      credit: openaiError(429, 'insufficient_quota', 'You exceeded your current quota, please check your plan.'),
      auth: openaiError(401, 'invalid_api_key', 'Incorrect API key provided.'),
      'rate-limit': openaiError(429, 'rate_limit_exceeded', 'Rate limit reached for small on requests per min.'),
      unavailable: openaiError(503, 'server_error', 'The engine is currently overloaded, please try again later.'),
    },
    tooLong: openaiError(400, 'context_length_exceeded', "This model's maximum context length is 8192 tokens."),
  },
  Anthropic: {
    client: `
      import Anthropic from '${moduleUrl('@anthropic-ai/sdk')}'
      const ask = async content => {
        const reply = await new Anthropic({ maxRetries: 0 }).messages.create({ model: 'small', max_tokens: 50, messages: [{ role: 'user', content }] })
        return reply.content[0].text
      }`,
    variables: { key: 'ANTHROPIC_API_KEY', url: 'ANTHROPIC_BASE_URL' },
    answer: text => [200, { type: 'message', content: [{ type: 'text', text }] }],
    errors: {
      credit: anthropicError(
        400,
        'invalid_request_error',
        'Your credit balance is too low to access the Anthropic API.',
      ),
      auth: anthropicError(401, 'authentication_error', 'invalid x-api-key'),
      'rate-limit': anthropicError(
        429,
        'rate_limit_error',
        'This request would exceed the rate limit for your organization.',
      ),
      unavailable: anthropicError(529, 'overloaded_error', 'Overloaded'),
    },
    tooLong: anthropicError(400, 'invalid_request_error', 'prompt is too long: 210000 tokens > 200000 maximum'),
  },
}

const CAPITALS = `Object.entries({ France: 'Paris', Japan: 'Tokyo' })`

const HARNESSES = {
  'node:test': {
    inputs: { run: 'node --test eval.mjs' },
    script: `
      import assert from 'node:assert'
      import test from 'node:test'
      for (const [country, capital] of ${CAPITALS}) test(country, async () => assert.equal(await ask(country), capital))`,
  },
  'a script that scores an error as 0': {
    inputs: { run: 'node eval.mjs', reports: 'results.json' },
    script: `
      import { writeFileSync } from 'node:fs'
      const rows = []
      for (const [name, capital] of ${CAPITALS}) {
        rows.push(await ask(name).then(
          answer => ({ name, answer, score: Number(answer === capital) }),
          error => ({ name, score: 0, error: String(error) }),
        ))
      }
      writeFileSync('results.json', JSON.stringify(rows))`,
  },
}

describe.each(Object.entries(SDKS))('the %s SDK', (_, { client, variables, answer, errors, tooLong }) => {
  describe.each(Object.entries(HARNESSES))('under %s', (_, { inputs, script }) => {
    /** The provider knows France, and meets Japan with `reply`, or hangs up if there is none. */
    async function gate(reply, key = 'test-key-0123456789') {
      const provider = createServer(async (request, response) => {
        const body = Buffer.concat(await request.toArray()).toString()
        const [status, json] = (body.includes('France') ? answer('Paris') : reply) ?? []
        if (status) response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json))
        else response.destroy()
      })
      await new Promise(resolve => provider.listen(0, '127.0.0.1', resolve))
      const env = { [variables.url]: `http://127.0.0.1:${provider.address().port}`, [variables.key]: key }
      const cwd = workspace({ 'eval.mjs': client + script })
      return runAction(inputs, { cwd, env }).finally(() => provider.close())
    }

    test('right answers pass', async () => {
      expect(await gate(answer('Tokyo'))).toMatchObject({ exitCode: 0, outputs: { verdict: 'pass', passed: '2' } })
    })

    test.each([...Object.entries(errors), ['network', undefined]])('%s is blind', async (reasons, reply) => {
      const outputs = { verdict: 'blind', passed: '1', failed: '0', blind: '1', reasons }
      expect(await gate(reply)).toMatchObject({ exitCode: 2, outputs })
    })

    test("an empty key, as a fork's run has, is blind", async () => {
      expect((await gate(answer('Tokyo'), '')).outputs).toMatchObject({ verdict: 'blind', blind: '2', reasons: 'auth' })
    })

    test.each([
      ['a wrong answer that reads like an outage', answer('Error: 429 Too Many Requests')],
      ['a prompt that is too long', tooLong],
    ])('%s fails', async (_, reply) => {
      expect(await gate(reply)).toMatchObject({ exitCode: 1, outputs: { verdict: 'fail', failed: '1', blind: '0' } })
    })
  })
})
