import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { runAction, workspace } from '../support/gate.js'
import { describeOnPosix } from '../support/posix.js'
import { stepInProcess } from '../support/step-in-process.js'

/** github.com's cache service on loopback (act has the older one). It keeps no branches apart, so any save shows. */
async function startCache(failWith, beforeAnswer) {
  const entries = []
  const blobUrl = index => `${url}account/container/${index}`
  const methods = {
    CreateCacheEntry: entry => ({ ok: true, signed_upload_url: blobUrl(entries.push(entry) - 1) }),
    FinalizeCacheEntryUpload: () => ({ ok: true, entry_id: '1' }),
    GetCacheEntryDownloadURL: ({ restore_keys, version }) => {
      const found = restore_keys
        .map(prefix => entries.findLastIndex(entry => entry.key.startsWith(prefix) && entry.version === version))
        .find(index => index >= 0)
      return found === undefined
        ? { ok: false }
        : { ok: true, matched_key: entries[found].key, signed_download_url: blobUrl(found) }
    },
  }
  const server = createServer(async (request, response) => {
    const last = request.url.split('/').pop()
    const body = await buffer(request)
    await beforeAnswer?.()
    if (failWith) return response.writeHead(failWith).end('{}')
    if (request.method === 'POST') return response.end(JSON.stringify(methods[last](JSON.parse(body))))
    if (request.method === 'GET') return response.end(entries[last].archive)
    entries[last].archive = body
    response.writeHead(201).end()
  })
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve))
  const url = `http://127.0.0.1:${server.address().port}/`
  server.unref()
  return { url, entries }
}

const report = (passes, more = '') =>
  `<testsuite name="cart">${Array.from({ length: passes }, (_, index) => `<testcase name="${index}"/>`).join('')}${more}</testsuite>`
const FAILED = '<testcase name="rounds"><failure message="expected 2"/></testcase>'
const BLIND = '<testcase name="asks"><failure message="Error: connect ECONNREFUSED 127.0.0.1:5432"/></testcase>'

async function gate(cache, xml, { inputs, env, isBuilt } = {}) {
  const cwd = workspace({ 'report.xml': xml })
  const run = await (isBuilt ? runAction : stepInProcess)(
    { reports: 'report.xml', baseline: 'cache', ...inputs },
    {
      cwd,
      event: { repository: { default_branch: 'main' } },
      env: {
        ACTIONS_CACHE_SERVICE_V2: 'true',
        ACTIONS_RESULTS_URL: cache.url,
        ACTIONS_RUNTIME_TOKEN: 'for-the-stand-in',
        ...env,
      },
    },
  )
  expect(readdirSync(cwd)).toEqual(['report.xml'])
  return run
}

test('a result comes back on a runner whose folders are all elsewhere', async () => {
  const cache = await startCache()
  const at = ref => ({
    isBuilt: true,
    env: { GITHUB_WORKFLOW_REF: `acme/app/.github/workflows/ci.yml@${ref}`, GITHUB_REF: ref },
  })
  expect((await gate(cache, report(10), at('refs/heads/main'))).summary).toMatch(/not compared/i)
  expect(await gate(cache, report(5), at('refs/pull/7/merge'))).toMatchObject({
    exitCode: 2,
    outputs: { reasons: 'shrunk' },
  })
})

test('another workflow, job, step, name or leg has a baseline of its own', async () => {
  const cache = await startCache()
  await gate(cache, report(10))
  for (const other of [
    { env: { GITHUB_WORKFLOW: 'Nightly' } },
    { env: { GITHUB_JOB: 'test-slow' } },
    { env: { GITHUB_ACTION: '__self_2' } },
    { inputs: { name: 'unit, fast' } },
    { inputs: { matrix: '{"os":"linux","node":20}' } },
  ]) {
    expect(await gate(cache, report(1), other)).toMatchObject({
      exitCode: 0,
      summary: expect.stringMatching(/not compared/i),
    })
  }
  expect(cache.entries).toHaveLength(6)
})

describe('two calls of one reusable workflow', () => {
  const named = (name, passes) => report(passes).replaceAll('testcase name="', `testcase name="${name} `)
  const call = (cache, name, passes) =>
    gate(cache, named(name, passes), {
      inputs: { run: 'touch report.xml # $PACKAGE', shell: 'bash' },
      env: { PACKAGE: name },
    })

  test('each has its own baseline', async () => {
    const cache = await startCache()
    await call(cache, 'large', 100)
    expect(await call(cache, 'small', 10)).toMatchObject({
      exitCode: 0,
      summary: expect.stringMatching(/another call/),
    })
    expect((await call(cache, 'large', 12)).outputs.reasons).toBe('shrunk')
  })

  test('an edit of the script does not lose the baseline', async () => {
    const cache = await startCache()
    await gate(cache, report(100))
    expect((await gate(cache, report(12), { inputs: { reports: '*.xml' } })).outputs.reasons).toBe('shrunk')
  })
})

test("an entry under the first release's key is found", async () => {
  const cache = await startCache()
  await gate(cache, report(10))
  cache.entries[0].key = cache.entries[0].key.replace(/in-\w+-\w+-/, '')
  expect(cache.entries[0].key).toMatch(/^measured-gate-1-test-\w{16}-1-\d+$/)
  expect((await gate(cache, report(5))).outputs.reasons).toBe('shrunk')
})

describe('after a baseline of ten', () => {
  let cache
  beforeAll(async () => {
    cache = await startCache()
    await gate(cache, report(10))
  })
  afterEach(() => cache.entries.splice(1))

  test.each([
    ['a pass on the default branch', true, report(10), {}],
    ['a scheduled pass', true, report(10), { env: { GITHUB_EVENT_NAME: 'schedule' } }],
    ['a run that only shrank', true, report(5), {}],
    ['a run that shrank and failed', false, report(5, FAILED), {}],
    ['a run that shrank and is blind', false, report(5, BLIND), {}],
    [
      'a run that measured nothing, though allowed',
      false,
      report(0, BLIND),
      { inputs: { 'allow-blind': 'network, shrunk' } },
    ],
    ['another branch', false, report(10), { env: { GITHUB_REF: 'refs/heads/main-next' } }],
    ['pull_request_target', false, report(10), { env: { GITHUB_EVENT_NAME: 'pull_request_target' } }],
    ['workflow_run', false, report(10), { env: { GITHUB_EVENT_NAME: 'workflow_run' } }],
  ])('%s is saved: %s', async (_, saved, xml, options) => {
    await gate(cache, xml, options)
    expect(cache.entries).toHaveLength(saved ? 2 : 1)
  })
})

test('a drill cannot be saved', async () => {
  const cache = await startCache()
  expect(await gate(cache, report(10), { isBuilt: true, inputs: { run: 'exit 0', drill: 'credit' } })).toMatchObject({
    exitCode: 64,
  })
  expect(cache.entries).toEqual([])
})

test('a cache that refuses is a warning, and the pass stands', async () => {
  const { exitCode, summary, log } = await gate(await startCache(403), report(10), { isBuilt: true })
  expect(exitCode).toBe(0)
  expect(summary).toMatch(/not compared/i)
  expect(log.match(/^::(?:warning|error).*/gm)).toEqual([
    expect.stringMatching(/^::warning.*not restored.*403/),
    expect.stringMatching(/^::warning.*not saved: it would take the place of the history/),
  ])
})

test('the command does not wait for the cache, and a warning waits for the command', async () => {
  const started = join(workspace({}), 'started')
  const cache = await startCache(403, async () => {
    while (!existsSync(started)) await sleep(10)
  })
  const run = `require('node:fs').writeFileSync(process.env.STARTED, ''); process.stdout.write('1 passed, 0 failed')`
  const { log } = await gate(cache, '', {
    isBuilt: true,
    inputs: { run, shell: 'node {0}', reports: '' },
    env: { STARTED: started },
  })
  expect(log).toMatch(/1 passed, 0 failed\n[^]*^::warning.*not restored.*403/m)
})

describeOnPosix('tar', () => {
  test("gets no input or secret, and BusyBox's is named as the cause", async () => {
    const refusal = "tar: unrecognized option '--posix'\nBusyBox v1.35.0 (Debian 1:1.35.0-4) multi-call binary."
    const bin = workspace({ tar: `#!/bin/sh\nenv > "$0.env"\necho "${refusal}" >&2\nexit 1\n` })
    chmodSync(join(bin, 'tar'), 0o755)
    const env = { PATH: `${bin}:${process.env.PATH}`, DEPLOY_KEY: 'x' }
    const { exitCode, log } = await gate(await startCache(), report(2), { env })
    expect([exitCode, log]).toEqual([0, expect.stringContaining('not saved: it needs GNU tar')])
    expect(readFileSync(join(bin, 'tar.env'), 'utf8')).not.toMatch(/INPUT_|DEPLOY_KEY/)
  })
})
