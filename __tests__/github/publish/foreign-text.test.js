import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startApi } from '../../support/github-api.js'
import { failing, gate, PASS } from './runs.js'

const ALL = { publish: 'check, status, comment' }
const KEY = 'Zq7Xw_Vu9Tk3Rp5Nm1Lj8Hg2Fd6Cb4Ya0'

/** Any five characters in a row give part of the key away. */
const piecesIn = text => [...KEY.slice(4)].map((_, at) => KEY.slice(at, at + 5)).filter(piece => text.includes(piece))

test('a planted key appears nowhere, wherever a text is cut', async () => {
  const api = await startApi()
  // Every cut falls inside a key, at a different place for each length of padding.
  const keys = (padding, times) => `${'x'.repeat(padding)} ${`${KEY} `.repeat(times)}`
  const cases = [0, 7, 13, 22].flatMap(padding => [
    failing(keys(padding, 30), `expected ${keys(padding, 600)}`, padding + 1),
    failing(`asks ${padding}`, `Error: connect ECONNREFUSED 127.0.0.1:5432 ${keys(padding, 600)}`),
  ])
  const inputs = { ...ALL, name: keys(0, 10), matrix: JSON.stringify({ key: KEY }), 'result-file': 'result.json' }
  const { cwd, summary, log, outputs } = await gate(api, cases, inputs, {
    isBuilt: true,
    env: { SERVICE_API_KEY: KEY },
  })

  expect(outputs).toMatchObject({ failed: '4', blind: '4' })
  expect(api.requests).toHaveLength(4)
  const places = {
    requests: JSON.stringify(api.requests),
    summary,
    log,
    file: readFileSync(join(cwd, 'result.json'), 'utf8'),
  }
  for (const [place, text] of Object.entries(places)) {
    expect({ place, redacted: text.includes('***') || text.includes('\\*\\*\\*'), leaked: piecesIn(text) }).toEqual({
      place,
      redacted: true,
      leaked: [],
    })
  }
})

test('a value that the command masked reaches no request', async () => {
  const api = await startApi()
  const run = `echo "::add-mask::${KEY}"; echo "FAIL login: got ${KEY}"; echo "0 passed, 1 failed"; exit 1`
  await gate(api, [], { ...ALL, reports: '', shell: 'bash', run })
  expect(api.comments[0].body).toContain('login')
  expect(piecesIn(JSON.stringify(api.requests))).toEqual([])
})

test("GitHub's own error text is redacted, and cannot start a workflow command", async () => {
  const api = await startApi({ interfere: () => ({ status: 422, message: `bad ${KEY}\n::error::planted` }) })
  const { log, warnings } = await gate(api, PASS, { publish: 'status' }, { env: { SERVICE_API_KEY: KEY } })
  expect(warnings).toHaveLength(1)
  expect(piecesIn(log)).toEqual([])
  expect(log).not.toMatch(/^::error::planted/m)
})

test('a name or message cannot mention, load an image or run a workflow command', async () => {
  const api = await startApi()
  const hostile = '@octocat ![x](https://example.com/x.png) <img src=x> ` | ``` </details>\n::error::planted'
  const { log } = await gate(api, [failing(hostile, hostile)], ALL)
  for (const markdown of [api.comments[0].body, api.bodies('createCheck')[0].output.summary]) {
    expect(markdown).toContain('octocat')
    const outsideCode = markdown.replace(/(?<![`\\])(`+)(?!`)[^]*?(?<!`)\1(?!`)|<(code|pre)>[^<]*<\/\2>/g, '')
    expect(outsideCode).not.toMatch(/@octocat|(?<!\\)!\[x\]\(|(?<!\\)<img/)
  }
  expect(log).not.toMatch(/^\s*::error::planted/m)
})
