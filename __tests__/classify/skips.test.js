import { aCase, classified, labelOf, withPatterns } from './cases.js'

const labelOfSkip = (message, settings) => labelOf(classified([aCase('skipped', { message })], settings)[0])

const SKIPS = {
  auth: [
    'OPENAI_API_KEY is not set',
    'set STRIPE_SECRET_KEY to run the live tests',
    'requires ANTHROPIC_API_KEY',
    'needs the environment variable $DEPLOY_TOKEN',
    'no GITHUB_TOKEN',
    'Environment variable [OPENAI_API_KEY] does not exist',
    'org.opentest4j.TestAbortedException: Assumption failed: OPENAI_API_KEY is not set\n\tat a.B.c(B.java:1)',
    '=== RUN   TestLive\n    a_test.go:34: OPENAI_API_KEY not set\n--- SKIP: TestLive (0.00s)',
    "condition: not os.getenv('OPENAI_API_KEY')",
    "condition: 'OPENAI_API_KEY' not in os.environ",
    'No API key',
    'gh is not authenticated',
    'Authentication failed',
    'requires an OpenAI API key',
    'AWS credentials not available',
    'Missing credentials',
    'needs a valid access token',
    'no token',
    'OPENAI_API_KEY not set for Linux runners',
    'OPENAI_API_KEY is not set, see #123',
    'flaky on Linux; needs ANTHROPIC_API_KEY',
    'openai not installed or OPENAI_API_KEY not set',
    'WARNING: OPENAI_API_KEY is not set',
  ],
  unavailable: [
    'No LLM provider configured',
    'Model overloaded, skipping',
    'DATABASE_URL is not set',
    'set TEST_REDIS_ADDR to run',
    'condition: not os.environ.get("DATABASE_URL")',
    'no database url given',
    'Redis is not configured',
    'Database not configured',
    'no database configured',
    'The model is overloaded',
  ],
  network: [
    'httpbin.org is down',
    'LLM provider unavailable',
    'Request to the provider timed out',
    'Could not download the model',
    'Network error',
    'Postgres is not running',
    'Ollama not available',
    'server at localhost:8080 is not responding',
    'the API is down',
    'Redis unavailable',
    'db.invalid is unreachable',
    'Could not connect to the broker',
    'no network',
    'dial tcp 127.0.0.1:5432: connect: connection refused',
  ],
  'missing-tool': [
    'Docker is not running',
    'docker daemon unavailable',
    'async def function and no async plugin installed',
  ],
  credit: ['out of credit', 'Skipping: OpenAI quota exhausted'],
  'rate-limit': ['rate limited by the provider'],
  skipped: [
    'API not available before Python 3.11',
    'model has no token type ids',
    'crypto provider not available',
    'no replica database configured',
    'cannot download on PyPy',
    'request timed out in CI sometimes',
    'Requires authentication failed fixture',
    'blocked: upstream not ready',
    'only relevant if the user is not authenticated',
    'network error handling is being rewritten',
    '',
    'slow',
    'set RUN_SLOW=1 to run',
    'needs --runslow',
    'requires network access',
    'Windows only',
    'the server is not available on Windows',
    "could not import 'redis': No module named 'redis'",
    'redis package not available',
    'ffmpeg: command not found',
    'GPU not available',
    'TODO: test a missing API key',
    'flaky: connection reset now and then',
    'connection refused, see #123',
    'unreachable code path',
    'costs API credits',
    'no tokenizer',
    'CACHE_KEY is not set',
    'OPENAI_API_KEY is set',
    'only if OPENAI_API_KEY is unset',
    'only runs when OPENAI_API_KEY is not set',
    "condition: sys.platform == 'win32'",
    'condition: os.getenv("CI")',
    'condition: os.getenv("OPENAI_API_KEY")',
    `${'a '.repeat(1000)}no API key`,
  ],
}

describe.each(Object.entries(SKIPS))('%s', (label, messages) => {
  test.each(messages.map(message => [message.slice(0, 70), message]))('%j', (_, message) => {
    expect(labelOfSkip(message)).toBe(label)
  })
})

test('a blind skip quotes its reason', () => {
  const [found] = classified([aCase('skipped', { message: '=== RUN   TestA\n    a_test.go:3: no API key' })])
  expect(found).toMatchObject({ outcome: 'blind', message: 'no API key' })
})

test('a skip with no message stays as it is', () => {
  const skipped = aCase('skipped', { filtered: true })
  expect(classified([skipped])[0]).toBe(skipped)
})

test('blind-patterns come first', () => {
  const settings = withPatterns({ resources: /GPU|KEY/ })
  const labels = ['todo: no GPU', 'OPENAI_API_KEY is not set', 'slow'].map(message => labelOfSkip(message, settings))
  expect(labels).toEqual(['resources', 'resources', 'skipped'])
})

test.each([
  ['not logged in to Hugging Face', 'auth'],
  ['credentials unavailable', 'auth'],
  ['staging URL not configured', 'unavailable'],
  ['tokenizer has no pad token', 'skipped'],
])('a skip that says %j is %s', (message, label) => expect(labelOfSkip(message)).toBe(label))
