// The built hook in real Node processes, against a provider on loopback.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { endpointsAt, EXPECTED, REQUESTS, startExchanges } from '../support/exchanges.js'
import { runAction, runCli, workspace } from '../support/gate.js'

const FILES = {
  'requests.json': JSON.stringify(REQUESTS),
  'clients.cjs': `
    const http = require('node:http')
    const signalFor = isImpatient => (isImpatient ? AbortSignal.timeout(100) : undefined)
    exports.fetch = (url, { body, key, isImpatient }) =>
      fetch(url, { method: 'POST', body, headers: { authorization: 'Bearer ' + key }, signal: signalFor(isImpatient) })
        .then(async response => response.status + ' ' + (await response.text()).length)
    exports.http = (url, { body, key, isImpatient }) =>
      new Promise((resolve, reject) => {
        const options = { method: 'POST', headers: { authorization: 'Bearer ' + key }, signal: signalFor(isImpatient) }
        const read = response => response.toArray().then(chunks => resolve(Buffer.concat(chunks).length), reject)
        http.request(url, options, read).on('error', reject).end(body)
      })`,
  'main.cjs': `
    const { execFile } = require('node:child_process')
    const fs = require('node:fs')
    const { isMainThread, Worker } = require('node:worker_threads')
    const clients = require('./clients.cjs')
    const requests = require('./requests.json')
    const base = process.env.OPENAI_BASE_URL
    const call = (client, path, request) => clients[client](base + path, request).catch(error => error.name)
    async function main() {
      for (const client of ['fetch', 'http'])
        for (const request of requests) console.log(await call(client, '/' + client + '?key=a-secret-query', request))
      await call('fetch', '/files/file-a1secret0123456789abc', requests[0])
      await clients.fetch(base.replace('127.0.0.1', 'localhost') + '/elsewhere', requests[0]).catch(() => {})
      await new Promise(resolve => new Worker(__filename).on('exit', resolve))
      await new Promise(resolve => execFile(process.execPath, [__filename, 'child'], resolve))
      fs.writeFileSync('options.txt', process.env.NODE_OPTIONS)
      fs.cpSync(process.env.RUNNER_TEMP, 'copy', { recursive: true, filter: path => fs.statSync(path).isDirectory() || fs.statSync(path).isFile() })
      console.log(globalThis.own, '1 passed, 0 failed')
    }
    if (!isMainThread) call('fetch', '/worker', requests[0])
    else if (process.argv[2]) call('fetch', '/child', requests[0])
    else main()`,
  'own.cjs': "globalThis.own = 'preloaded'",
}

describe('a process with many kinds of calls', () => {
  let watched, plain, result, cwd
  beforeAll(async () => {
    const provider = await startExchanges()
    const run = (folder, mode) =>
      runCli(['--watch-calls', mode, '--result-file', 'result.json', '--', 'node', 'main.cjs'], {
        cwd: folder,
        env: {
          ...provider.env,
          NODE_OPTIONS: '--require ./own.cjs',
          RUNNER_TEMP: join(workspace({ 'a b/x': '' }), 'a b'),
        },
      })
    cwd = workspace(FILES)
    watched = await run(cwd, 'auto')
    plain = await run(workspace(FILES), 'off')
    provider.close()
    result = JSON.parse(readFileSync(join(cwd, 'result.json'), 'utf8'))
  })

  test.each(Object.entries(EXPECTED))('fetch: %s', (model, expected) => {
    expect(endpointsAt(result, '/v1/fetch')[model]).toMatchObject(expected)
  })

  test('http gives the same, or the same totals where Node does not show the model', () => {
    const totals = endpoints =>
      ['answered', 'soft', 'empty', 'cutOff', 'tokens'].map(figure =>
        Object.values(endpoints).reduce((sum, each) => sum + (each[figure] ?? 0), 0),
      )
    const seen = endpointsAt(result, '/v1/http')
    if (seen.plain) expect(seen).toMatchObject(EXPECTED)
    else expect(totals(seen).toSpliced(1, 1)).toEqual(totals(EXPECTED).toSpliced(1, 1))
  })

  test('workers and child processes count, other hosts do not, and ids leave the path', () => {
    const paths = result.observations[0].calls.endpoints.map(({ address }) => address.replace(/.*\/v1/, ''))
    expect(new Set(paths)).toEqual(new Set(['/fetch', '/http', '/files/*', '/worker', '/child']))
  })

  test("the command prints what it does without the hook, and the user's own preload runs", () => {
    const printed = ({ stdout }) => stdout.slice(0, stdout.indexOf('0 failed'))
    expect(printed(watched)).toBe(printed(plain))
    expect(printed(watched)).toContain('preloaded')
    expect([watched.stderr, watched.exitCode, plain.exitCode]).toEqual(['', 2, 0])
  })

  test('no key, prompt or answer is written', () => {
    const script = `for (const entry of fs.readdirSync('copy', { recursive: true }))
      if (fs.statSync('copy/' + entry).isFile()) process.stdout.write(fs.readFileSync('copy/' + entry))`
    const written = spawnSync(process.execPath, ['-e', script], { cwd, encoding: 'utf8' }).stdout
    expect(written).toContain('"model":"own-key"')
    expect(written + JSON.stringify(result)).not.toMatch(/a-secret|a1secret/)
  })

  test('a process that outlives the step can still start Node', () => {
    const env = { NODE_OPTIONS: readFileSync(join(cwd, 'options.txt'), 'utf8') }
    expect(env.NODE_OPTIONS).toContain('preload.cjs')
    const { status, stdout, stderr } = spawnSync(process.execPath, ['-p', 'own'], { cwd, env, encoding: 'utf8' })
    expect([status, stdout, stderr]).toEqual([0, 'preloaded\n', ''])
  })
})

test('a run with no provider in play is not touched', async () => {
  const run = `node -p "'options: ' + process.env.NODE_OPTIONS + process.env.PYTHONPATH"; echo 1 passed, 0 failed`
  const { log, summary } = await runAction({ run })
  expect(log).toContain('options: undefinedundefined')
  expect(summary).not.toMatch(/provider|watched/i)
})

test("an address and a key that the script sets are the step's own", async () => {
  const provider = await startExchanges()
  const cwd = workspace({
    'eval.cjs': `
      const { OPENAI_BASE_URL: base, OPENAI_API_KEY: key } = process.env
      fetch(base, { method: 'POST', body: '{"model":"own-key"}', headers: { authorization: 'Bearer ' + key } })
        .then(() => console.log('1 passed, 0 failed'))`,
  })
  const run = `OPENAI_BASE_URL=${provider.env.OPENAI_BASE_URL} OPENAI_API_KEY=revoked node eval.cjs`
  const { exitCode, summary } = await runAction({ run }, { cwd })
  provider.close()
  expect(exitCode).toBe(2)
  expect(summary).toContain('0 of 1 call was answered')
})

test('a command that clears NODE_OPTIONS is named, though its launcher loaded the hook', async () => {
  const run = 'node -e 0; NODE_OPTIONS= true; PYTHONPATH="a b:$PYTHONPATH" true; echo 1 passed, 0 failed'
  const { summary } = await runAction({ run }, { env: { OPENAI_API_KEY: '', PYTHONPATH: 'lib' } })
  expect(summary).toContain('Calls from Node were not watched: `the command starts a process without NODE_OPTIONS')
  expect(summary).not.toContain('from Python')
})

test('Node still starts after the script has emptied the temporary folder', async () => {
  const run = `rm -rf "$RUNNER_TEMP"/*; node -p "'1 passed, 0 failed'"`
  const { exitCode, summary } = await runAction({ run }, { env: { OPENAI_API_KEY: '', RUNNER_TEMP: workspace() } })
  expect(summary).toContain('No provider call was seen from Node')
  expect(exitCode).toBe(0)
})

test('a runtime with a hazard is left alone, and the summary says so and shows no 0', async () => {
  const run =
    'export NODE_OPTIONS=${NODE_OPTIONS:---no-warnings}; node -p process.env.NODE_OPTIONS; echo 1 passed, 0 failed'
  const { log, summary, exitCode } = await runAction({ run }, { env: { OPENAI_API_KEY: '' } })
  expect(log).toMatch(/^--no-warnings$/m)
  expect(summary).toContain('Calls from Node were not watched: `the command gives NODE_OPTIONS a default')
  expect(summary).not.toMatch(/No provider call|\b0 (?:requests|calls)/)
  expect(exitCode).toBe(0)
})
