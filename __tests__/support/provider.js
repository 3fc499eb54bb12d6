import { once } from 'node:events'
import { createServer } from 'node:http'
import { brotliCompressSync, gzipSync } from 'node:zlib'

const send = (response, status, body, headers) =>
  response
    .writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1', ...headers })
    .end(Buffer.isBuffer(body) ? body : JSON.stringify(body))

const event = data => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`
const openStream = response => response.writeHead(200, { 'content-type': 'text/event-stream' })

const chat = (content, finish_reason) => ({
  id: 'chat',
  object: 'chat.completion',
  created: 1,
  model: 'small',
  choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason }],
  usage: { prompt_tokens: 7, completion_tokens: 3, total_tokens: 10 },
})
const chatChunk = (delta, finish_reason = null, usage) => ({
  ...chat(),
  object: 'chat.completion.chunk',
  choices: [{ index: 0, delta, finish_reason }],
  usage,
})
const message = (content, stop_reason) => ({
  id: 'message',
  type: 'message',
  role: 'assistant',
  model: 'small',
  content,
  stop_reason,
  usage: { input_tokens: 7, output_tokens: stop_reason ? 3 : 1 },
})

/** Each answer takes 10 tokens. */
const OPENAI = {
  whole: (text, isCut) => chat(text, isCut ? 'length' : 'stop'),
  events: (text, isCut) => [
    chatChunk({ role: 'assistant', content: '' }),
    chatChunk({ content: text }),
    chatChunk({}, isCut ? 'length' : 'stop', chat().usage),
  ],
  error: (type, message) => ({ error: { message, type, code: type } }),
  credit: [429, 'insufficient_quota', 'You exceeded your current quota, please check your plan.'],
  auth: [401, 'invalid_api_key', 'Incorrect API key provided'],
  'rate-limit': [429, 'rate_limit_exceeded', 'Rate limit reached for small on requests per min.'],
  unavailable: [503, 'server_error', 'The server had an error while processing your request.'],
  'too-long': [400, 'context_length_exceeded', "This model's maximum context length is 8192 tokens."],
}
const ANTHROPIC = {
  whole: (text, isCut) => message([{ type: 'text', text }], isCut ? 'max_tokens' : 'end_turn'),
  events: (text, isCut) => [
    { type: 'message_start', message: message([], null) },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: isCut ? 'max_tokens' : 'end_turn' }, usage: { output_tokens: 3 } },
    { type: 'message_stop' },
  ],
  error: (type, message) => ({ type: 'error', error: { type, message } }),
  credit: [400, 'invalid_request_error', 'Your credit balance is too low to access the Anthropic API.'],
  auth: [401, 'authentication_error', 'invalid x-api-key'],
  'rate-limit': [429, 'rate_limit_error', 'This request would exceed the rate limit for your organization.'],
  unavailable: [529, 'overloaded_error', 'Overloaded'],
  'too-long': [400, 'invalid_request_error', 'prompt is too long: 210000 tokens > 200000 maximum'],
}

function replies(request, response, { stream }) {
  const api = request.url.includes('/messages') ? ANTHROPIC : OPENAI
  const start = () => openStream(response).write(api.events('The').slice(0, 2).map(event).join(''))
  return {
    answer(text, { isCut, encoding } = {}) {
      if (request.url.includes('/embeddings'))
        return send(response, 200, { data: [{ index: 0, embedding: [0.5] }], usage: { total_tokens: 10 } })
      if (stream) return openStream(response).end(api.events(text, isCut).map(event).join(''))
      const pack = { gzip: gzipSync, br: brotliCompressSync }[encoding] ?? Buffer.from
      const headers = encoding && { 'content-encoding': encoding }
      return send(response, 200, pack(JSON.stringify(api.whole(text, isCut))), headers)
    },
    /** Providers quote the key, and some the prompt. */
    refuse(kind, quoted = '') {
      const [status, type, text] = api[kind]
      send(response, status, api.error(type, `${text} ${quoted}`.trim()))
    },
    failInStream() {
      start()
      setTimeout(() => response.end(event(api.error(...api.unavailable.slice(1)))), 5)
    },
    breakInStream() {
      start()
      setTimeout(() => response.destroy(), 20)
    },
    reset: () => request.socket.resetAndDestroy(),
  }
}

/** A provider on loopback that speaks OpenAI's and Anthropic's formats. `meet` chooses the reply to each call. */
export async function startProvider(meet) {
  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString()
    const body = JSON.parse(text || '{}')
    meet(replies(request, response, body), { ...body, text, path: request.url, headers: request.headers })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`
  return {
    origin,
    env: {
      OPENAI_BASE_URL: `${origin}/v1`,
      OPENAI_API_KEY: 'a-secret-key-0123456789',
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_API_KEY: 'a-secret-key-0123456789',
    },
    close: () => server.close().closeAllConnections(),
  }
}
