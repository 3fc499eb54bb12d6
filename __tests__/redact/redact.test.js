import fc from 'fast-check'
import { createRedactor } from '../../src/redact/redact.js'

const SECRET = 'Zq8/vN3+kT7&"pL2 xW9<m'
const KEY = 'f3A9c1D7e5B2a8C6d4E0b9F1a7C3e5D2'
// Built in pieces, so that no scanner takes this file for a leak.
const body = length => 'aB3xY7'.repeat(20).slice(0, length)

describe('values from the environment', () => {
  test.each([
    'OPENAI_API_KEY',
    'INPUT_TOKEN',
    'GITHUB_TOKEN',
    'AWS_SECRET_ACCESS_KEY',
    'PGPASSWORD',
    'DB_PASS',
    'SSHPASS',
    'DBPASS',
    'STOREPASS',
    'DBPWD',
    'API_TOKENS',
    'SESSION_JWT',
    'OPENAIKEY',
    'MYSQL_PWD',
    'AZURE_CREDENTIALS',
    'SENTRY_DSN',
    'GH_PAT',
    'npm_config__authToken',
    'API_KEY2',
    'ConnectionStrings__Default',
  ])('%s is hidden', name => {
    expect(createRedactor({ [name]: SECRET }, [])(`sent ${SECRET} twice: ${SECRET}.`)).toBe('sent *** twice: ***.')
  })

  test.each([
    ['POSTGRES_PASSWORD', 'postgres'],
    ['USE_AUTH', 'true'],
    ['MAX_TOKEN_COUNT', '100000'],
    ['PWD', '/home/runner/work/app/app'],
    ['GIT_AUTHOR_NAME', 'build-bot-2'],
    ['SSH_AUTH_SOCK', '/tmp/agent.42'],
    ['OLDPWD', '/home/runner/work/app'],
    ['GIT_ASKPASS', '/usr/bin/ask-2'],
    ['PROXY_BYPASS', 'db-7.internal'],
    ['TOKEN_FILE', '/run/secrets/t1'],
    ['KEYBOARD_LAYOUT', 'us-intl-2'],
    ['INPUT_MIN-PASS-RATE', '99.995%'],
    ['DATABASE_URL', 'postgres://localhost:5432/app'],
  ])('%s=%s stays', (name, value) => {
    expect(createRedactor({ [name]: value }, [])(`saw ${value}`)).toBe(`saw ${value}`)
  })

  test.each([
    ['JSON', JSON.stringify(SECRET).slice(1, -1)],
    ['a URL', encodeURIComponent(SECRET)],
    ['a form', new URLSearchParams({ a: SECRET }).toString().slice(2)],
    ['XML', SECRET.replace('&', '&amp;').replace('<', '&lt;').replace('"', '&quot;')],
    ['base64', btoa(SECRET)],
  ])('a value written for %s is hidden', (_, form) => {
    expect(createRedactor({ API_KEY: SECRET }, [])(`(${form})`)).toBe('(***)')
  })

  test.each([
    ["Python's repr", String.raw`é\'q"/<&+\\9x`],
    ["Python's bytes", String.raw`\xc3\xa9\'q"/<&+\\9x`],
    ["Python's JSON", String.raw`\u00e9'q\"/<&+\\9x`],
    ["Go's JSON", String.raw`é'q\"/\u003c\u0026+\\9x`],
    ["PHP's JSON", String.raw`\u00e9'q\"\/<&+\\9x`],
    [".NET's JSON", String.raw`\u00E9\u0027q\u0022/\u003C\u0026\u002B\\9x`],
    ["Rust's escapes", String.raw`\u{e9}\'q\"/<&+\\9x`],
    ['JSON inside JSON', String.raw`é'q\\\"/<&+\\\\9x`],
    ["Go's XML", String.raw`é&#39;q&#34;/&lt;&amp;+\9x`],
    ['HTML, twice', String.raw`é&amp;#x27;q&amp;quot;/&amp;lt;&amp;amp;+\9x`],
    ['a URL in lower case', '%c3%a9%27q%22/%3c%26%2b%5c9x'],
    ["a shell's trace", String.raw`é'\''q"/<&+\9x`],
  ])('a value in %s is hidden', (_, form) => {
    expect(createRedactor({ API_KEY: String.raw`é'q"/<&+\9x` }, [])(`a\\n (${form}) &amp;`)).toBe('a\\n (***) &amp;')
  })

  test('each of many keys with one prefix is hidden', () => {
    const keys = Array.from({ length: 500 }, (_, n) => `Shared-Prefix-Of-Every-Key-${n * 7919}`)
    expect(createRedactor({}, keys)(keys.join(' '))).toBe(keys.map(() => '***').join(' '))
  })

  test.each(['a:', 'ab:', 'abc:'])('a value is hidden in base64 after the user name %s', user => {
    const shown = createRedactor({ API_KEY: KEY }, [])(btoa(user + KEY))
    expect(shown).toMatch(/^.{0,6}\*\*\*.{0,4}$/)
  })

  test('a value of several lines is hidden line by line, apart from its punctuation', () => {
    const redact = createRedactor({ GCP_CREDENTIALS: `{\r\n  "id": "${KEY}",\r\n  "host": "db-7.internal"\r\n}` }, [])
    expect(redact(`{ ${KEY} } "host": "db-7.internal"`)).toBe('{ *** } ***')
  })

  test('the password in an address is hidden on its own, whatever the variable is called', () => {
    expect(createRedactor({ DATABASE_URL: 'mysql://app:s3cr/3t@db/app' }, [])('bad password s3cr/3t')).toBe(
      'bad password ***',
    )
  })

  test('a key that the runner shortened is hidden at both ends', () => {
    const text = `assert '${KEY.slice(0, 14)}...${KEY.slice(-13)}' == ''`
    expect(createRedactor({ API_KEY: KEY }, [])(text)).toBe("assert '***...***' == ''")
  })

  test('the words that a dummy key starts with stay', () => {
    const redact = createRedactor({ API_KEY: 'integration-test-dummy-key-01' }, [])
    expect(redact('integration-tests/a.js sent integration-test-dummy-key-01')).toBe('integration-tests/a.js sent ***')
  })

  test('a key whose end repeats is hidden whole', () => {
    const key = `integration-key-${'0'.repeat(17)}`
    expect(createRedactor({ API_KEY: key }, [])(`(${key})`)).toBe('(***)')
  })

  test('overlapping values leave nothing of either', () => {
    expect(createRedactor({ A_KEY: 'abc123def', B_KEY: 'def456ghi' }, [])('abc123def456ghi!')).toBe('***!')
  })
})

test('a masked value is hidden even if it is a plain word, and a blank one hides nothing', () => {
  expect(createRedactor({}, ['postgres', ' ', ''])('user postgres logs in')).toBe('user *** logs in')
})

describe('shapes', () => {
  const redact = createRedactor({}, [])

  test.each([
    `sk-${body(48)}`,
    `sk-ant-api03-${body(90)}`,
    `sk-proj-${body(30)}_${body(30)}`,
    `ghp_${body(36)}`,
    `github_pat_${body(22)}_${body(59)}`,
    `glpat-${body(20)}`,
    `xoxb-1234567890-${body(24)}`,
    `AKIA${body(16).toUpperCase()}`,
    `AIza${body(35)}`,
    `hf_${body(34)}`,
    `gsk_${body(52)}`,
    `sk_live_${body(24)}`,
    `eyJ${body(20)}.eyJ${body(40)}.${body(43)}`,
    `-----BEGIN RSA PRIVATE KEY-----\n${body(64)}\n${body(20)}==\n-----END RSA PRIVATE KEY-----`,
  ])('%s is hidden, also after an escape', key => {
    for (const before of ['key: ', '\\n', '\x1b[31m', '%3D']) expect(redact(`${before}${key}.`)).toBe(`${before}***.`)
  })

  test.each([
    ['postgres://app:p@ss@db:5432/app', 'postgres://***@db:5432/app'],
    ['redis://:hunter2@cache', 'redis://***@cache'],
    [`https://${body(20)}@example.com/a.git`, 'https://***@example.com/a.git'],
    [`GET /v1/models?alt=sse&key=${body(12)}&page=2`, 'GET /v1/models?alt=sse&key=***&page=2'],
    ['Server=db;User Id=sa;Password=Hunter2!;', 'Server=db;User Id=sa;Password=***;'],
    [`{'Authorization': 'Basic ${body(24)}'}`, "{'Authorization': 'Basic ***'}"],
    [`x-api-key: ${body(32)}`, 'x-api-key: ***'],
    [`Illegal header value b'Bearer ${body(32)}'`, "Illegal header value b'Bearer ***'"],
  ])('%s', (text, shown) => expect(redact(text)).toBe(shown))

  test.each([
    'task-runner-handles-a-very-long-name',
    'ssh://git@github.com/acme/app.git',
    'http://localhost:3000/users/@me',
    '{"url":"http://db:5432","mail":"a@example.com"}',
    'file:///app/node_modules/@jest/core/index.js:3',
    'rejects a bearer authentication-header-that-is-empty',
    'at commit 0123456789abcdef0123456789abcdef01234567',
  ])('%s stays', text => expect(redact(text)).toBe(text))

  test.each(['eyJ', 'sk-', '://a:', '://', 'bearer ', '-----BEGIN PRIVATE KEY-----', 'a'])(
    'a megabyte of %s does not hang',
    piece => {
      const text = `${piece.repeat(2 ** 20 / piece.length)} the end.`
      expect(createRedactor({ API_KEY: `${'a'.repeat(30)}1` }, [])(text)).toMatch(/\.$/)
    },
  )
})

test('no text keeps a secret, wherever it stands', () => {
  const secret = fc.stringMatching(/^[\w+/=&"\\-]{7,40}\d!$/)
  fc.assert(
    fc.property(secret, fc.array(fc.string(), { minLength: 2 }), (value, parts) => {
      expect(createRedactor({ API_KEY: value }, [])(parts.join(value))).not.toContain(value)
    }),
    { seed: 1 },
  )
})
