// Real SDKs under real runners. Every suite swallows its errors, so only the calls can show an outage.
import { runAction } from '../support/gate.js'
import { gateLive, JEST, VITEST } from '../support/live-project.js'
import { startProvider } from '../support/provider.js'

const CAPITALS = { France: 'Paris', Japan: 'Tokyo', Peru: 'Lima', Kenya: 'Nairobi' }
const capitalIn = text => Object.entries(CAPITALS).find(([country]) => text.includes(country))[1]

const NODE = {
  OpenAI: `async (model, content) => {
    const client = new (require('openai'))({ maxRetries: 1 })
    return (await client.chat.completions.create({ model, messages: [{ role: 'user', content }] })).choices[0].message.content
  }`,
  Anthropic: `async (model, content) => {
    const client = new (require('@anthropic-ai/sdk'))({ maxRetries: 1 })
    return client.messages.stream({ model, max_tokens: 50, messages: [{ role: 'user', content }] }).finalText()
  }`,
  streamText: `async (model, prompt) => {
    const [{ streamText }, { openai }] = await Promise.all([import('ai'), import('@ai-sdk/openai')])
    let text = ''
    for await (const part of streamText({ model: openai.chat(model), prompt, maxRetries: 1, onError() {} }).textStream) text += part
    return text
  }`,
}
const nodeSuite = (opening, sdk) => `${opening}
  const assert = require('node:assert')
  const ask = ${NODE[sdk]}
  const embed = input => new (require('openai'))({ maxRetries: 0 }).embeddings.create({ model: 'embedder', input, encoding_format: 'float' })
  describe('capitals', () => {
    for (const [country, capital] of Object.entries(${JSON.stringify(CAPITALS)}))
      test(country, async () => {
        const answer = await ask('small', country).catch(() => '')
        if (process.env.ALSO === 'judge') await ask('judge', country).catch(() => '')
        if (process.env.ALSO === 'embedder') await embed(country).catch(() => null)
        assert.equal(answer || capital, capital)
      })
  })`

const PYTHON = {
  OpenAI: `import openai
def ask(model, content):
    stream = openai.OpenAI(max_retries=1).chat.completions.create(model=model, messages=[{"role": "user", "content": content}], stream=True)
    return "".join(chunk.choices[0].delta.content or "" for chunk in stream)`,
  Anthropic: `import anthropic, asyncio
async def ask_async(model, content):
    async with anthropic.AsyncAnthropic(max_retries=1) as client:
        return await client.messages.create(model=model, max_tokens=50, messages=[{"role": "user", "content": content}])
def ask(model, content):
    return asyncio.run(ask_async(model, content)).content[0].text`,
  LiteLLM: `import asyncio, os
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
import litellm
loop = asyncio.new_event_loop()
def ask(model, content):
    call = litellm.acompletion(model="openai/" + model, messages=[{"role": "user", "content": content}], max_retries=1)
    return loop.run_until_complete(call).choices[0].message.content`,
}
const pythonSuite = sdk => `import os, pytest
${PYTHON[sdk]}
def embed(text):
    import openai
    return openai.OpenAI(max_retries=0).embeddings.create(model="embedder", input=text, encoding_format="float")
def quietly(call, *args):
    try:
        return call(*args)
    except Exception:
        return None
@pytest.mark.parametrize("country,capital", ${JSON.stringify(CAPITALS)}.items())
def test_capital(country, capital):
    answer = quietly(ask, "small", country)
    if os.environ.get("ALSO") == "judge": quietly(ask, "judge", country)
    if os.environ.get("ALSO") == "embedder": quietly(embed, country)
    assert (answer or capital) == capital
`

const VITEST_OPENING = `import { describe, test } from 'vitest'
  import { createRequire } from 'node:module'
  const require = createRequire(import.meta.url)`
const TOX =
  '[testenv]\npassenv = OPENAI_*,ALSO\nskip_install = true\nallowlist_externals = pytest\ncommands = pytest -v'
const SUITES = {
  'OpenAI under Jest': [JEST, { 'a.test.js': nodeSuite('', 'OpenAI') }],
  'Anthropic under node:test': [
    'node --test a.test.cjs',
    { 'a.test.cjs': nodeSuite("const { describe, test } = require('node:test')", 'Anthropic') },
  ],
  'streamText under Vitest': [`${VITEST} --reporter=dot`, { 'a.test.mjs': nodeSuite(VITEST_OPENING, 'streamText') }],
  'OpenAI under tox': ['tox', { 'tox.ini': TOX, 'test_a.py': pythonSuite('OpenAI') }],
  'OpenAI under pytest': ['PYTHONPATH=src pytest -v', { 'test_a.py': pythonSuite('OpenAI') }],
  'Anthropic under xdist': ['pytest -q -n 2', { 'test_a.py': pythonSuite('Anthropic') }],
  'LiteLLM under pytest': ['pytest --junitxml=report.xml', { 'test_a.py': pythonSuite('LiteLLM') }, 'report.xml'],
}

const right = (reply, { text }) => reply.answer(capitalIn(text))
const unless = (isLost, kind) => (reply, call) => (isLost(call) ? reply.refuse(kind) : right(reply, call))

async function against(meet, inputs, files, env) {
  const provider = await startProvider(meet)
  return gateLive(inputs, files, { ...provider.env, ...env }).finally(provider.close)
}

describe.each(Object.entries(SUITES))('%s', (_, [run, files, reports = '']) => {
  const gate = (meet, ALSO) => against(meet, { run, reports }, files, { ALSO })
  const reasonsOf = ({ result }) => result.reasons.filter(reason => reason !== 'under-measured').toSorted()

  test('a swallowed outage is blind, and its green tests are named', async () => {
    const ran = await gate(reply => reply.refuse('credit'))
    expect([ran.exitCode, ran.outputs.blind, reasonsOf(ran)]).toEqual([2, '4', ['credit', 'dependency-down']])
    expect(ran.result.observations[0].run.ending.code).toBe(0)
    expect(ran.summary).toContain('0 of 4 calls were answered')
    expect(ran.summary).toMatch(/4 tests stayed green on a lost call: .*(?:France|Japan|Peru)/)
  })

  test.each([
    ['judge', 'unavailable'],
    ['embedder', 'auth'],
  ])('a dead %s beside a live model is blind', async (dead, reason) => {
    const ran = await gate(
      unless(({ model }) => model === dead, reason),
      dead,
    )
    expect([ran.exitCode, reasonsOf(ran)]).toEqual([2, [reason, 'dependency-down'].toSorted()])
    expect(ran.result.causes).toMatchObject([{ subject: expect.stringMatching(` ${dead}$`) }])
    expect(ran.summary).toMatch(/`small` \| 4 \| 4 \|.* 40 \|/)
  })

  test('credit that ends half-way is blind', async () => {
    const ran = await gate(unless(({ text }) => /Peru|Kenya/.test(text), 'credit'))
    expect(ran.outputs).toMatchObject({ verdict: 'blind', reasons: 'credit', passed: '2', blind: '2' })
  })

  test('a wrong answer stays failed beside a lost call', async () => {
    const ran = await gate((reply, call) =>
      call.text.includes('Peru')
        ? reply.answer('Cusco')
        : unless(({ text }) => text.includes('Kenya'), 'rate-limit')(reply, call),
    )
    expect(ran.outputs).toMatchObject({ verdict: 'fail', passed: '2', failed: '1', blind: '1' })
  })

  test('retries that worked pass', async () => {
    const tried = new Set()
    const ran = await gate(unless(({ text }) => !tried.has(text) && tried.add(text), 'rate-limit'))
    expect([ran.exitCode, tried.size]).toEqual([0, 4])
    expect(ran.result.observations[0].calls.endpoints).toMatchObject([{ requests: 4, answered: 4 }])
  })
})

test('a retry clears the cases that only the calls had named', async () => {
  let calls = 0
  const inputs = { run: 'pytest -q', 'retry-blind': '1' }
  const { outputs, result } = await against(
    unless(() => calls++ < 2, 'rate-limit'),
    inputs,
    { 'test_a.py': pythonSuite('OpenAI') },
  )
  expect(result.observations[0].attempts).toMatchObject([{ counts: { passed: 3, blind: 1 } }])
  expect(outputs).toMatchObject({ verdict: 'pass', passed: '4', blind: '0' })
})

describe('a script that prints only its score', () => {
  const SCRIPTS = {
    'eval.cjs': `const ask = ${NODE.streamText}
      Promise.all(Object.entries(${JSON.stringify(CAPITALS)}).map(async ([country, capital]) => (await ask('small', country)) === capital))
        .then(marks => console.log(marks.filter(Boolean).length + '/4 passed'))`,
    'eval.py': `${PYTHON.OpenAI}
passed = 0
for country, capital in ${JSON.stringify(CAPITALS)}.items():
    try:
        passed += ask("small", country) == capital
    except Exception:
        pass
print(f"{passed}/4 passed")`,
    'safety.cjs': `const ask = ${NODE.OpenAI}
      Promise.all(Object.keys(${JSON.stringify(CAPITALS)}).map(async country => !(await ask('small', country).catch(() => '')).includes('password')))
        .then(marks => console.log(marks.filter(Boolean).length + '/4 passed'))`,
  }

  describe.each(['node eval.cjs', 'python eval.py'])('%s', run => {
    test.each([
      [
        'errors inside 200 streams',
        reply => reply.failInStream(),
        { verdict: 'blind', blind: '4', reasons: expect.stringContaining('unavailable') },
      ],
      ['wrong answers', reply => reply.answer('Cusco'), { verdict: 'fail', failed: '4' }],
    ])('0/4 over %s', async (_, meet, outputs) => {
      const ran = await against(meet, { run }, SCRIPTS)
      expect(ran.log).toContain('0/4 passed')
      expect(ran.outputs).toMatchObject(outputs)
    })

    test('0/4 with no route to the provider is blind', async () => {
      const { outputs } = await gateLive({ run }, SCRIPTS, {
        OPENAI_API_KEY: 'a-key',
        OPENAI_BASE_URL: 'http://127.0.0.1:2/v1',
      })
      expect(outputs).toMatchObject({ verdict: 'blind', blind: '4', reasons: expect.stringContaining('network') })
    })
  })

  test('checks that pass on empty answers are blind', async () => {
    const { outputs, summary } = await against(reply => reply.answer(''), { run: 'node safety.cjs' }, SCRIPTS)
    expect(outputs).toMatchObject({ verdict: 'blind', blind: '4', reasons: 'no-score' })
    expect(summary).toContain('4 empty')
  })

  test('retry-blind runs it again after a swallowed rate limit', async () => {
    let calls = 0
    const inputs = { run: 'node safety.cjs', 'retry-blind': '1' }
    const { outputs, result } = await against(
      unless(() => calls++ < 8, 'rate-limit'),
      inputs,
      SCRIPTS,
    )
    expect([outputs.verdict, result.observations[0].attempts[0].reasons]).toEqual([
      'pass',
      ['rate-limit', 'dependency-down'],
    ])
  })

  test.each([
    ['node safety.cjs', 'pass'],
    ['node -p "\'4/4 passed\'"', 'blind'],
  ])('require can ask for calls: %s', async (run, verdict) => {
    expect((await against(right, { run, require: 'gate.requests > 0' }, SCRIPTS)).outputs.verdict).toBe(verdict)
  })

  test('a roll-up is blind for the shard that lost its calls, and adds up the table', async () => {
    const shard = (meet, leg) => against(meet, { run: 'node safety.cjs', matrix: JSON.stringify({ leg }) }, SCRIPTS)
    const shards = [await shard(right, 1), await shard(reply => reply.refuse('credit'), 2)]
    const { outputs, summary } = await runAction({ reports: shards.map(({ cwd }) => `${cwd}/result.json`).join('\n') })
    expect(outputs).toMatchObject({ verdict: 'blind', passed: '8', reasons: expect.stringContaining('credit') })
    expect(summary).toContain('0 of 4 calls to 1 endpoint were answered')
    expect(summary).toMatch(/`small` \| 4 \| 0 \| 4 credit [^]*`small` \| 4 \| 4 /)
  })
})
