// The hooks beside real clients, mocks and coverage tools. With or without them, a command must do the same.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http2'
import { endpointsAt, EXPECTED, REQUESTS, startExchanges } from '../support/exchanges.js'
import { gateLive, JEST, VITEST } from '../support/live-project.js'
import { startProvider } from '../support/provider.js'

const KEY = { OPENAI_API_KEY: 'a-secret-key-0123456789' }

/** Runs a script with the hooks and without, checks that it prints and ends alike, and gives the watched run. */
async function bothWays(run, files, env) {
  const [on, off] = [await gateLive({ run }, files, env), await gateLive({ run, 'watch-calls': 'off' }, files, env)]
  const printed = ({ log, cwd }) =>
    log
      .replace(/\n\S (?:Pass|Fail|Blind): [^]*|^::.*\n/gm, '')
      .replaceAll(cwd, '')
      .replace(/[\d.]+ ?m?s\b|duration_ms [\d.]+|\d\d:\d\d:\d\d|Duration .*|0x[\da-f]+/g, '')
  expect(printed(on)).toBe(printed(off))
  expect(on.result.observations[0].run.ending).toEqual(off.result.observations[0].run.ending)
  expect(on.result.observations[0].calls.watched).not.toEqual([])
  return on
}
const endpointsOf = ({ result }) => result.observations[0].calls.endpoints

const PYTHON_CLIENTS = `
import asyncio, json, os, pathlib, tempfile, traceback, urllib.request
import aiohttp, botocore.awsrequest, botocore.httpsession, httpx, requests

def by_httpx(url, body, headers, timeout):
    with httpx.stream("POST", url, content=body, headers=headers, timeout=timeout) as response:
        return response.read()
def by_async_httpx(url, body, headers, timeout):
    async def call():
        async with httpx.AsyncClient() as client:
            return (await client.post(url, content=body, headers=headers, timeout=timeout)).content
    return asyncio.run(call())
def by_requests(url, body, headers, timeout):
    return requests.post(url, data=body, headers=headers, timeout=timeout).content
def by_urllib(url, body, headers, timeout):
    return urllib.request.urlopen(urllib.request.Request(url, body.encode(), headers), timeout=timeout).read()
def by_aiohttp(url, body, headers, timeout):
    async def call():
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(timeout)) as session:
            async with session.post(url, data=body, headers=headers) as response:
                return await response.read()
    return asyncio.run(call())
def by_botocore(url, body, headers, timeout):
    request = botocore.awsrequest.AWSRequest("POST", url, headers, body).prepare()
    return botocore.httpsession.URLLib3Session(timeout=timeout).send(request).content

for name, send in [item for item in list(globals().items()) if item[0].startswith("by_")]:
    for request in json.loads(pathlib.Path("requests.json").read_text()):
        url = os.environ["OPENAI_BASE_URL"] + "/" + name + "?key=a-secret-query"
        try:
            print(len(send(url, request["body"], {"Authorization": "Bearer " + request["key"]}, 0.2 if request["isImpatient"] else 20)))
        except Exception as error:
            print(type(error).__name__, [frame.name for frame in traceback.extract_tb(error.__traceback__)])
files = [path for path in pathlib.Path(os.environ["RUNNER_TEMP"]).glob(".measured-gate-calls*/**/*") if path.is_file()]
pathlib.Path("written.txt").write_bytes(b"".join(path.read_bytes() for path in files))
print("1 passed, 0 failed")`

describe("Python's clients", () => {
  let ran
  beforeAll(async () => {
    const provider = await startExchanges()
    const files = { 'clients.py': PYTHON_CLIENTS, 'requests.json': JSON.stringify(REQUESTS) }
    ran = await bothWays('python -W error::ResourceWarning clients.py', files, provider.env).finally(provider.close)
  })

  test.each(['httpx', 'async_httpx', 'requests', 'urllib', 'aiohttp', 'botocore'])('%s', client => {
    expect(endpointsAt(ran.result, `/by_${client}`)).toMatchObject(EXPECTED)
  })

  test('no key, prompt or answer is written', () => {
    const written = readFileSync(`${ran.cwd}/written.txt`, 'utf8')
    expect(written).toContain('"model": "own-key"')
    expect(written + JSON.stringify(ran.result)).not.toContain('a-secret')
  })
})

test("Node's http and http2", async () => {
  const provider = await startExchanges()
  const bedrock = createServer((request, response) =>
    request.resume().on('end', () => {
      if (request.url.includes('dead')) response.writeHead(429, { 'x-amzn-errortype': 'ServiceQuotaExceededException' })
      response.end('{"usage":{"totalTokens":10}}')
    }),
  )
  await once(bedrock.listen(0, '127.0.0.1'), 'listening')
  const script = `
    import http from 'node:http'
    import http2 from 'node:http2'
    for (const { body, key, isImpatient } of ${JSON.stringify(REQUESTS)})
      console.log(await new Promise(resolve => {
        const options = { method: 'POST', headers: { authorization: 'Bearer ' + key }, timeout: isImpatient ? 200 : 20000 }
        const fail = error => resolve(error.code)
        const request = http.request(process.env.OPENAI_BASE_URL + '/http', options, response =>
          response.toArray().then(chunks => resolve(Buffer.concat(chunks).length), fail))
        request.on('timeout', () => request.destroy()).on('error', fail).end(body)
      }))
    const session = http2.connect(process.env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME)
    for (const model of ['live', 'dead'])
      console.log(String(await session.request({ ':method': 'POST', ':path': '/model/' + model + '/converse' }).end('{}').toArray()))
    session.close()
    console.log('1 passed, 0 failed')`
  const env = { ...provider.env, AWS_ENDPOINT_URL_BEDROCK_RUNTIME: `http://127.0.0.1:${bedrock.address().port}` }
  const ran = await bothWays('node a.mjs', { 'a.mjs': script }, env).finally(() => (provider.close(), bedrock.close()))
  expect(endpointsAt(ran.result, '/http')).toMatchObject(EXPECTED)
  expect(endpointsAt(ran.result, '/live/converse').undefined).toMatchObject({ answered: 1, tokens: 10 })
  expect(endpointsAt(ran.result, '/dead/converse').undefined).toMatchObject({ lost: [{ reason: 'credit' }] })
})

const NODE_CALLS = `
  const client = new OpenAI({ maxRetries: 0 })
  test.each([1, 2, 3])('an outage is survived, %d', async () => {
    await expect(client.chat.completions.create({ model: 'small', messages: [] })).rejects.toMatchObject({ status: 503 })
    await expect(client.embeddings.create({ model: 'small', input: '' })).rejects.toThrow('Connection error')
  })`
const PYTHON_CALLS = `
import sys
sys.modules["aiohttp"] = None  # vcrpy's stub for it does not load beside its newest release.
import httpx, openai, pytest, requests, socket, unittest.mock, vcr
def refused(client):
    with pytest.raises(openai.APIError):
        client.embeddings.create(model="small", input="")
def test_transport():
    refused(openai.OpenAI(max_retries=0, http_client=httpx.Client(transport=httpx.MockTransport(lambda _: httpx.Response(503)))))
def test_patched_socket():
    with unittest.mock.patch.object(socket, "create_connection", side_effect=ConnectionRefusedError(111, "refused")):
        refused(openai.OpenAI(max_retries=0))
@vcr.use_cassette("outage.yaml", record_mode="none", allow_playback_repeats=True)
def test_cassette():
    refused(openai.OpenAI(max_retries=0))
    assert requests.post("https://api.openai.com/v1/embeddings").status_code == 503`
const CASSETTE = `version: 1
interactions:
- request: {method: POST, uri: "https://api.openai.com/v1/embeddings", body: null, headers: {}}
  response: {status: {code: 503, message: Down}, headers: {}, body: {string: "{}"}}`

test.each([
  [
    'nock',
    VITEST,
    {
      'a.test.mjs': `import { expect, test } from 'vitest'; import OpenAI from 'openai'; import nock from 'nock'
        nock('https://api.openai.com').persist().post('/v1/chat/completions').reply(503)
          .post('/v1/embeddings').replyWithError(Object.assign(new Error('refused'), { code: 'ECONNREFUSED' }))
        ${NODE_CALLS}`,
    },
  ],
  [
    'msw',
    VITEST,
    {
      'a.test.mjs': `import { expect, test } from 'vitest'; import OpenAI from 'openai'
        import { http } from 'msw'; import { setupServer } from 'msw/node'
        setupServer(
          http.post('*/chat/completions', () => new Response(null, { status: 503 })),
          http.post('*/embeddings', () => Response.error()),
        ).listen()
        ${NODE_CALLS}`,
    },
  ],
  [
    "vcrpy, httpx's transport and a patched socket",
    'pytest -q',
    { 'test_a.py': PYTHON_CALLS, 'outage.yaml': CASSETTE },
  ],
])("a test's own mock passes: %s", async (_, run, files) => {
  const ran = await bothWays(run, files, KEY)
  expect([ran.outputs.verdict, ran.outputs.passed, endpointsOf(ran)]).toEqual(['pass', '3', []])
})

describe('beside a live provider', () => {
  let provider
  beforeAll(async () => (provider = await startProvider(reply => reply.answer('Paris'))))
  afterAll(() => provider.close())

  const ASK =
    "fetch(process.env.OPENAI_BASE_URL + '/chat', { method: 'POST', body: '{}' }).then(response => response.text())"
  const PYTHON_ASK = 'import os, urllib.request\nurllib.request.urlopen(os.environ["OPENAI_BASE_URL"], b"{}").read()\n'

  test.each([
    [
      "Jest's open handles",
      `${JEST} --detectOpenHandles --coverage`,
      { 'a.test.js': `test('asks', () => ${ASK})` },
      /1 passed/,
    ],
    [
      "node:test's coverage",
      'node --test --test-reporter=spec --experimental-test-coverage',
      { 'ask.js': `exports.ask = () => ${ASK}`, 'a.test.js': "require('node:test')('asks', require('./ask.js').ask)" },
      /all files +\| 100/,
    ],
    [
      'coverage.py',
      'coverage run a.py; coverage report; echo 1 passed, 0 failed',
      { 'a.py': PYTHON_ASK },
      /TOTAL.* 100%/,
    ],
    [
      'coverage.py, started before the hook',
      'COVERAGE_PROCESS_START=$PWD/.coveragerc python a.py; coverage report; echo 1 passed, 0 failed',
      { 'a.py': PYTHON_ASK, '.coveragerc': '[run]\n' },
      /TOTAL.* 100%/,
    ],
  ])('%s is the same', async (_, run, files, shown) => {
    const ran = await bothWays(run, files, provider.env)
    expect(ran.log).toMatch(shown)
    expect([ran.outputs.verdict, endpointsOf(ran)]).toMatchObject(['pass', [{ answered: 1 }]])
  })

  test("the user's PYTHONPATH and sitecustomize work, and a child process is watched", async () => {
    const files = {
      'lib/sitecustomize.py': 'print("customized")',
      'a.py': `import sitecustomize, subprocess, sys
print(sitecustomize.__file__, sys.path, flush=True)
subprocess.run([sys.executable, "b.py"])
print("1 passed, 0 failed")`,
      'b.py': PYTHON_ASK,
    }
    const ran = await bothWays('python a.py', files, { ...provider.env, PYTHONPATH: 'lib' })
    expect(ran.log.match(/customized/g)).toHaveLength(2)
    expect(endpointsOf(ran)).toMatchObject([{ answered: 1 }])
  })

  test('concurrent tests are not told apart, so none is made blind by another', async () => {
    const flaky = await startProvider((reply, { model }) =>
      setTimeout(() => (model ? reply.refuse('rate-limit') : reply.answer('a')), 20),
    )
    const suite = `
      const ask = body => fetch(process.env.OPENAI_BASE_URL, { method: 'POST', body }).then(response => response.text())
      test.concurrent('loses', async () => { await new Promise(resolve => setTimeout(resolve, 50)); await ask('{"model":"a"}') })
      test.concurrent('is wrong', async () => { await new Promise(resolve => setTimeout(resolve, 150)); expect(1).toBe(2) })`
    for (const [run, name] of [
      [JEST, 'a.test.js'],
      [`${VITEST} --globals`, 'a.test.mjs'],
    ])
      expect((await gateLive({ run }, { [name]: suite }, flaky.env)).outputs).toMatchObject({
        verdict: 'fail',
        failed: '1',
        blind: '0',
      })
    flaky.close()
  })
})
