import { addressPattern, providerAddresses } from '../../src/calls/addresses.js'
import { errorKind } from '../../src/calls/error-kind.js'
import { isProviderInPlay } from '../../src/calls/in-play.js'
import { errorIn, readAnswer } from '../../src/calls/node/answer.js'
import { variablesOf } from '../../src/calls/variables.js'
import { watchCalls } from '../../src/settings/watch-calls.js'

test.each([
  ['', { OPENAI_API_KEY: '' }, true],
  ['', { OLLAMA_HOST: 'gpu:11434' }, true],
  ['ANTHROPIC_API_KEY=$KEY pytest', {}, true],
  ['npm test', { GITHUB_TOKEN: 'a', GITHUB_API_URL: 'b', DATABASE_URL: 'c', OPENAI_MODEL: 'd' }, false],
])('a provider in play: %j %j', (script, env, expected) => {
  expect(isProviderInPlay(script, env)).toBe(expected)
})

test.each([
  ['api.openai.com:443/v1/responses', true],
  ['acme.openai.azure.com:443/openai/deployments/a/embeddings', true],
  ['bedrock-runtime.eu-west-1.amazonaws.com:443/model/a/converse', true],
  ['localhost:3000/llm/v1/chat/completions', true],
  ['gpu:11434/api/chat', true],
  ['llm.example:8443/a', true],
  ['localhost:443/v1/chat', true],
  ['localhost:3000/login', false],
  ['localhost:3001/llm/v1/chat/completions', false],
  ['api.openai.com.example:443/v1', false],
  ['s3.amazonaws.com:443/a', false],
])('%s is watched: %s', (address, expected) => {
  const env = {
    OPENAI_BASE_URL: 'http://localhost:3000/llm/v1/',
    OLLAMA_HOST: 'gpu:11434',
    GROQ_BASE_URL: '',
    LLM_HOST: 'localhost',
  }
  const hosts = watchCalls('https://LLM.example/')
  expect(RegExp(addressPattern(providerAddresses(Object.entries(env), hosts))).test(address)).toBe(expected)
})

test.each([
  ['A=x make', ['x']],
  ['export A="$HOST/v1"; A=\'$HOST\' make', ['h/v1', '$HOST']],
  ['B=${UNSET:-x} && A=${B}y make', ['xy']],
  ['$env:A = "$env:HOST"', ['h']],
  ['A="$(cat key)"; A=${A:?unset}', []],
])('%j sets A to %j', (script, values) => {
  expect(variablesOf(script, { HOST: 'h' }).flatMap(([name, value]) => (name === 'A' ? value : []))).toEqual(values)
})

test('watch-calls takes a mode or hosts, and refuses the rest', () => {
  expect(['auto', 'OFF', 'false', 'on', 'a.example, localhost:80\n*.b.example/v1'].map(watchCalls)).toEqual([
    undefined,
    'off',
    'off',
    [],
    ['a.example', 'localhost:80', '*.b.example/v1'],
  ])
  for (const text of ['of', 'on, a.example', 'a.example?key=1']) expect(() => watchCalls(text)).toThrow()
})

test.each([
  [429, '{"error":{"code":"insufficient_quota"}}', 'credit'],
  [429, '', 'rate-limit'],
  [400, '{"error":{"message":"Your credit balance is too low to access the Anthropic API."}}', 'credit'],
  [400, '{"error":{"message":"prompt is too long"}}', 'bad-request'],
  [400, '{\n  "error": {\n    "message": "API key not valid."\n  }\n}', 'auth'],
  [500, 'AssertionError: expected 1', 'unavailable'],
  [404, '<html>', 'unavailable'],
  [200, '"error":{"type":"rate_limit_error"', 'rate-limit'],
  [200, '"error":{"message":"Something went wrong"', 'unavailable'],
  [200, '"error":{"code":"context_length_exceeded"', 'bad-request'],
])('%i %s is %s', (status, body, kind) => {
  expect(errorKind(status, body)).toBe(kind)
})

test.each([
  ['data: {"id":"a","created":1,"choices":[],"error":{"code":502}}', '"error":{"code":502'],
  ['{"response":"a"}\n{"error":"the runner has stopped"}', '"error":"the runner has stopped'],
  [
    'data: {"type":"response.failed","response":{"error":{"code":"x"},"instructions":"a prompt"}}',
    '"error":{"code":"x"',
  ],
  ['\x0f:exception-type throttlingException', '\x0f:exception-type throttlingException'],
  ['{"content":"Bedrock names it in :exception-type"}', undefined],
  ['{"id":"a","object":"response","error":null}', undefined],
  ['{"type":"message","content":[{"type":"tool_use","input":{"error":{"code":1}}}]}', undefined],
])('the error in %s', (text, error) => {
  expect(errorIn(text)).toBe(error)
})

test.each([
  ['{"choices":[{"message":{"content":null,"tool_calls":[{"id":"a"}]},"finish_reason":"tool_calls"}]}', undefined, 0],
  ['{"choices":[{"message":{"content":null,"refusal":null,"tool_calls":[]},"finish_reason":"length"}]}', 'empty', 0],
  [
    '{"content":[{"type":"tool_use","input":{}}],"stop_reason":"tool_use","usage":{"input_tokens":2,"output_tokens":3}}',
    undefined,
    5,
  ],
  ['{"content":[],"stop_reason":"end_turn"}', 'empty', 0],
  ['{"id":"a","object":"response","created_at":1,"status":"incomplete","output":[{"type":"reasoning"}]}', 'empty', 0],
  ['{"object":"response","status":"completed","output":[{"type":"function_call","name":"a"}]}', undefined, 0],
  [
    '{"candidates":[{"content":{"parts":[{"text":"a"}]},"finishReason":"MAX_TOKENS"}],"usageMetadata":{"totalTokenCount":9}}',
    'cutOff',
    9,
  ],
  ['{"data":[{"embedding":[1]}],"usage":{"prompt_tokens":4,"total_tokens":4}}', undefined, 4],
])('the answer %s', (text, flaw, tokens) => {
  expect(readAnswer(text, true, false)).toEqual({ flaw, tokens })
  expect(readAnswer(text, true, true)).toEqual({ tokens })
})
