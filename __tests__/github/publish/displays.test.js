import { startApi } from '../../support/github-api.js'
import { BLIND, FAIL, failing, gate, HEAD, PASS, pullRequest, TOKEN } from './runs.js'

const ALL = { publish: 'check, status, comment' }

test.each([
  ['a pass', PASS, {}, 0, 'success', 'success', /^Pass.*2 of 2/],
  ['a fail', FAIL, {}, 1, 'failure', 'failure', /^Fail.*2 of 2/],
  ['blind', BLIND, {}, 2, 'error', 'action_required', /^Blind.*1 of 2.*network/],
  ['blind that is not enforced', BLIND, { enforce: 'false' }, 0, 'success', 'neutral', /^Blind.*not enforced/],
  ['a real failure without enforcement', FAIL, { enforce: 'false' }, 1, 'failure', 'failure', /^Fail/],
  ['blind that is allowed', BLIND.slice(1), { 'allow-blind': 'network' }, 0, 'success', 'neutral', /^Blind.*network/],
])('%s is shown in all three displays', async (_, cases, inputs, exitCode, state, conclusion, description) => {
  const api = await startApi()
  expect(await gate(api, cases, { ...ALL, name: 'unit', ...inputs })).toMatchObject({ exitCode, warnings: [] })

  const runUrl = 'https://github.com/acme/app/actions/runs/1'
  expect(api.bodies('status')).toEqual([
    { context: 'unit', state, description: expect.stringMatching(description), target_url: runUrl },
  ])
  expect(api.bodies('createCheck')).toMatchObject([
    {
      name: 'unit',
      status: 'completed',
      conclusion,
      output: { title: expect.stringMatching(/\d of \d.* measured/), summary: expect.stringContaining(runUrl) },
    },
  ])
  expect(api.comments).toMatchObject([{ body: expect.stringMatching(/^## .*\d of \d/m) }])
  expect(new Set(api.requests.map(({ authorization }) => authorization))).toEqual(new Set([`token ${TOKEN}`]))
})

test('without publish, nothing is sent', async () => {
  const api = await startApi()
  expect(await gate(api, PASS, {})).toMatchObject({ exitCode: 0 })
  expect(api.requests).toEqual([])
})

test.each([
  ['push', {}, 'a'.repeat(40)],
  ['merge_group', { merge_group: { head_sha: 'a'.repeat(40) } }, 'a'.repeat(40)],
  ['pull_request', pullRequest(), HEAD],
  ['pull_request_target', pullRequest(), HEAD],
  ['workflow_run', { workflow_run: { head_sha: HEAD } }, HEAD],
])('%s posts to the commit that was tested', async (eventName, event, sha) => {
  const api = await startApi()
  await gate(api, PASS, { publish: 'check, status' }, { eventName, event })
  expect(api.bodies('createCheck')).toMatchObject([{ head_sha: sha }])
  expect(api.requests.find(({ route }) => route === 'status').path).toBe(`/repos/acme/app/statuses/${sha}`)
})

test("Enterprise Server's addresses are used for requests and for links", async () => {
  const api = await startApi({ base: '/api/v3' })
  await gate(api, FAIL, ALL, { isBuilt: true, env: { GITHUB_SERVER_URL: 'https://git.example.com' } })
  expect(api.requests.map(({ url }) => url.slice(0, 22))).toEqual(Array(4).fill('/api/v3/repos/acme/app'))
  expect(api.bodies('status')).toMatchObject([{ target_url: 'https://git.example.com/acme/app/actions/runs/1' }])
  expect(JSON.stringify(api.requests)).not.toContain('github.com/acme')
})

test('annotations go in batches of 50, each once', async () => {
  const api = await startApi()
  const lines = Array.from({ length: 120 }, (_, index) => index + 1)
  await gate(
    api,
    lines.map(line => failing(`case ${line}`, 'expected 2', line)),
    { publish: 'check' },
  )
  const batches = api.requests.map(({ body }) => body.output.annotations)
  expect(batches.map(({ length }) => length)).toEqual([50, 50, 20])
  expect(api.requests.at(-1).path).toBe('/repos/acme/app/check-runs/44')
  expect(batches.flat()).toMatchObject(
    lines.map(line => ({ path: 'cart.test.js', start_line: line, annotation_level: 'failure' })),
  )
})

test('a huge run in wide characters stays within every limit', async () => {
  const api = await startApi()
  const cases = Array.from({ length: 600 }, (_, index) =>
    failing(`${index} ${'測試🧪'.repeat(100)}`, '違う'.repeat(2000)),
  )
  const { warnings } = await gate(api, cases, { ...ALL, name: `🧪 ${'名'.repeat(300)}` })
  expect(warnings).toEqual([])
  expect(api.bodies('createCheck')[0].output.title).toContain('600 failed')
  expect([api.bodies('status').length, api.comments.length]).toEqual([1, 1])
})

describe('a green gate never overwrites a red one', () => {
  const long = 'x'.repeat(300)
  const leg = os => ({ inputs: { matrix: JSON.stringify({ os }) } })
  test.each([
    ['on another leg', leg('linux'), leg('windows')],
    ['on a leg that differs only past the cut', leg(`${long}1`), leg(`${long}2`)],
    ['with another name', { inputs: { name: 'unit' } }, { inputs: { name: 'lint' } }],
    ['in another workflow', { env: { GITHUB_WORKFLOW: 'CI' } }, { env: { GITHUB_WORKFLOW: 'Nightly' } }],
    ['in a later step', { env: { GITHUB_ACTION: '__self' } }, { env: { GITHUB_ACTION: '__self_2' } }],
  ])('%s', async (_, red, green) => {
    const api = await startApi()
    await gate(api, FAIL, { ...ALL, ...red.inputs }, red)
    await gate(api, PASS, { ...ALL, ...green.inputs }, green)
    expect(new Set(api.bodies('status').map(({ context }) => context)).size).toBe(2)
    expect(new Set(api.bodies('createCheck').map(({ name }) => name)).size).toBe(2)
    expect(api.comments.map(({ body }) => /Fail|Pass/.exec(body)[0])).toEqual(['Fail', 'Pass'])
  })

  test("nor does an unnamed one take the name of the job's own check", async () => {
    const api = await startApi()
    await gate(api, PASS, { ...ALL, ...leg('linux').inputs })
    expect(api.comments[0].body).toContain('test (linux)')
    expect(api.bodies('createCheck')).toMatchObject([{ name: 'measured-gate / CI / test (linux)' }])
  })
})

describe('two calls of one reusable workflow or composite action', () => {
  const STATUS = { publish: 'status' }
  const contexts = api => api.bodies('status').map(({ context, state }) => `${context}: ${state}`)

  test("a green one never replaces the other's red status, though a new attempt does", async () => {
    const api = await startApi()
    await gate(api, FAIL, STATUS)
    expect((await gate(api, PASS, STATUS)).log).toContain('another gate of this run has the same name')
    expect(api.bodies('status')).toMatchObject([{ state: 'failure' }])
    await gate(api, PASS, STATUS, { env: { GITHUB_RUN_ATTEMPT: '2' } })
    expect(api.bodies('status')[1]).toMatchObject({
      state: 'success',
      target_url: expect.stringMatching(/attempts\/2$/),
    })
  })

  test('nor its check or its comment', async () => {
    const [api, inputs] = [await startApi(), { publish: 'check, comment' }]
    const shown = () => [api.bodies('createCheck').at(-1).conclusion, /Pass|Fail/.exec(api.comments[0].body)[0]]
    await gate(api, FAIL, inputs)
    await gate(api, PASS, inputs)
    expect(shown()).toEqual(['failure', 'Fail'])
    await gate(api, PASS, inputs, { env: { GITHUB_RUN_ATTEMPT: '2' } })
    expect(shown()).toEqual(['success', 'Pass'])
  })

  test('in a composite action each script has a status of its own', async () => {
    const api = await startApi()
    const env = { GITHUB_ACTION_PATH: '/actions/test' }
    await gate(api, FAIL, STATUS, { env })
    await gate(api, PASS, { ...STATUS, reports: '*.xml' }, { env })
    expect(contexts(api)).toEqual([expect.stringMatching(/ \/ \w{4}: failure/), expect.stringMatching(/: success/)])
  })
})
