import { providerAt } from '../../src/calls/addresses.js'
import { drillCommand, drillEnvironment } from '../../src/drill/environment.js'

const drilled = env => drillEnvironment(Object.freeze(env), 4000)
const REAL = '0f9e8d7c6b5a49382716'

test.each(
  `OPENAI_API_KEY OPENAI_ADMIN_KEY OPENAIKEY OPEN_AI_TOKEN openai_api_key openaiApiKey OPENAI_API_KEY_2 OPENAI_KEYS
  EVAL_OPENAI_API_KEY npm_config_openai-key AZURE_API_KEY AZURE_OPENAI_AD_TOKEN AZUREAI_OPENAI_API_KEY AZUREAI_API_KEY
  AZURE_MISTRAL_API_KEY ANTHROPIC_AUTH_TOKEN ANTHROPIC_FOUNDRY_API_KEY CLAUDE_CODE_OAUTH_TOKEN GOOGLE_API_KEY
  GOOGLE_GENERATIVE_AI_API_KEY VERTEX_API_KEY AWS_BEARER_TOKEN_BEDROCK CO_API_KEY GROK_API_KEY XAI_API_KEY
  TOGETHERAI_API_KEY TOGETHER_AI_TOKEN OR_API_KEY FIREWORKS_API_KEY HF_TOKEN LITELLM_MASTER_KEY JUDGE_LLM_API_KEY
  API_KEY AZURE_KEY NEBIUS_API_KEY JUDGE_API_KEY
  OAI_KEY AOAI_API_KEY GPT_API_KEY MYOPENAIKEY TESTANTHROPIC_KEY OPENAI_API_KEY_FILE ANTHROPIC_CUSTOM_HEADERS`.split(
    /\s+/,
  ),
)('no key survives in %s', name => {
  expect(JSON.stringify(drilled({ [name]: REAL }))).not.toContain(REAL)
})

test('nor does a copy of a key under another name, or a value that has the shape of one', () => {
  const env = drilled({
    MISTRAL_API_KEY: `${REAL}\n`,
    JUDGE: `{"key":"${REAL}"}`,
    GRADER: `sk-proj-${REAL}`,
    HEADER: `Bearer gsk_${REAL}`,
  })
  expect(JSON.stringify(env)).not.toContain(REAL)
  expect(JSON.parse(env.JUDGE)).toEqual({ key: env.OPENAI_API_KEY })
})

test('nor does a key that is written into the command', () => {
  const script = `export MISTRAL_API_KEY="${REAL}"; MODEL=small eval --key sk-${REAL}`
  expect(drillCommand(script, {})).toMatch(/^export MISTRAL_API_KEY=(sk-[a-z-]+); MODEL=small eval --key \1$/)
  expect(drillCommand(['env', `XAI_API_KEY=${REAL}`, 'eval'], {}).join(' ')).not.toContain(REAL)
  expect(drillCommand(`$env:AZURE_API_KEY = '${REAL}'; eval`, {})).not.toContain(REAL)
  expect(drillCommand(`eval --key ${REAL}`, { MISTRAL_API_KEY: REAL })).not.toContain(REAL)
})

test('nor does one that the script takes from a variable of another name', () => {
  expect(drillEnvironment({ JUDGE: REAL }, 4000, 'MISTRAL_API_KEY="$JUDGE" eval').JUDGE).not.toContain(REAL)
})

test('a script that works a key out stays valid', () => {
  const script = 'export OPENAI_API_KEY="$(cat /run/secrets/the-provider)" XAI_API_KEY=${XAI_API_KEY:?is-not-set}'
  expect(drillCommand(script, {})).toBe(script)
})

test('what is no key or address of a provider stays as it was', () => {
  const others = {
    HOME: '/home/a',
    GITHUB_TOKEN: REAL,
    AZURE_CLIENT_SECRET: REAL,
    OPENAI_MAX_TOKENS: '500',
    CLAUDE_TOKEN_LIMIT: '500',
    OPENAI_MODEL: 'small',
    AZURE_OPENAI_AUTH_TYPE: 'key',
    LLM_DATASET_URL: 'https://data.example/set.json',
    HF_ENDPOINT: 'https://mirror.example',
    DATABASE_URL: 'postgres://db.example',
    BRANCH: 'sk-rename-every-one-of-the-things',
    PATH: '/opt/hf_home/models/a/long/way/down/bin',
    GROQ_API_KEY: '',
  }
  expect(drilled(others)).toMatchObject(others)
})

test.each(
  `OPENAI_API_BASE_URL AZUREAI_BASE_URL AZUREAI_OPENAI_BASE_URL AZUREAI_ANTHROPIC_BASE_URL AZURE_OPENAI_BASE_URL
  AZURE_ENDPOINT_URL XAI_BASE_URL GROK_BASE_URL GOOGLE_BASE_URL VERTEX_BASE_URL TOGETHER_AI_API_BASE
  ANTHROPIC_FOUNDRY_BASE_URL INSPECT_EVAL_MODEL_BASE_URL LITELLM_PROXY_URL JUDGE_LLM_BASE_URL`.split(/\s+/),
)('%s leads to the stand-in', name => {
  expect(new URL(drilled({ [name]: 'https://user:pw@real.example/v1?key=1' })[name]).origin).toBe(
    'http://127.0.0.1:4000',
  )
})

test('an address that no client is known to read keeps its path', () => {
  expect(drilled({ LLM_URL: 'https://real.example/v1/chat' }).LLM_URL).toBe('http://127.0.0.1:4000/gateway/v1/chat')
})

test('variables that would outrank the address make way for it', () => {
  const env = drilled({ OPENAI_API_HOST: 'real.example', ANTHROPIC_FOUNDRY_RESOURCE: 'real' })
  expect(JSON.stringify(env)).not.toMatch(/real[."]/)
  expect(env.ANTHROPIC_FOUNDRY_BASE_URL).toBe('http://127.0.0.1:4000/anthropic')
})

test('the usual keys are given where there were none, but no other way to sign in', () => {
  expect(Object.keys(drilled({})).filter(name => /KEY|TOKEN/.test(name))).toEqual([
    'OPENAI_API_KEY',
    'ANTHROPIC_API_KEY',
    'GEMINI_API_KEY',
  ])
})

test.each([
  [{}, '127.0.0.1'],
  [{ no_proxy: 'a.internal', NO_PROXY: 'a.internal' }, 'a.internal,127.0.0.1'],
  [{ no_proxy: 'a.internal', NO_PROXY: 'b.internal' }, 'a.internal,b.internal,127.0.0.1'],
  [{ NO_PROXY: '*' }, '*'],
])('loopback is exempt from proxies: %j', (before, exempt) => {
  expect(drilled(before)).toMatchObject({ no_proxy: exempt, NO_PROXY: exempt })
})

test("AWS's credentials stay, and no address leads to Bedrock", () => {
  const env = { AWS_ACCESS_KEY_ID: 'AKIAEXAMPLE', AWS_ENDPOINT_URL_S3: 'http://localhost:4566' }
  const bedrock = 'http://127.0.0.1:1/bedrock'
  const addresses = { AWS_ENDPOINT_URL_BEDROCK_RUNTIME: bedrock, AWS_ENDPOINT_URL_BEDROCK_AGENT_RUNTIME: bedrock }
  expect(drillEnvironment(env, 1)).toMatchObject({ ...env, ...addresses })
  expect(drillEnvironment({ ...env, AWS_IGNORE_CONFIGURED_ENDPOINT_URLS: 'true' }, 1)).toMatchObject({
    ...addresses,
    AWS_IGNORE_CONFIGURED_ENDPOINT_URLS: undefined,
    AWS_ENDPOINT_URL_S3: undefined,
  })
})

test.each([
  'bedrock-runtime-fips.us-east-1.amazonaws.com',
  'vpce-1.bedrock-runtime.us-east-1.vpce.amazonaws.com',
  'bedrock-runtime.us-east-1.api.aws',
  'bedrock-mantle.us-east-1.api.aws',
])('%s is Bedrock', host => expect(providerAt(host)).toBe('bedrock'))
