// The first release wrote these files. Users keep such files as baselines, so they are never written again.
import { readdirSync, readFileSync } from 'node:fs'
import { parseResult, serialiseResult } from '../../src/results/result-file.js'
import { gateInProcess } from '../support/in-process.js'
import { result } from './samples.js'

const FOLDER = new URL('../fixtures/results/first-release/', import.meta.url)
const FILES = Object.fromEntries(readdirSync(FOLDER).map(name => [name, readFileSync(new URL(name, FOLDER), 'utf8')]))
const READERS_NOTES = /"(?:certain|causeUnknown)"/
const withoutNotes = text =>
  JSON.parse(text, (key, value) => (key === 'hints' ? [] : READERS_NOTES.test(`"${key}"`) ? undefined : value))

describe.each(Object.keys(FILES))('%s', name => {
  const { observations, counts, verdict } = withoutNotes(FILES[name])

  test('opens whole', async () => {
    const opened = await parseResult(JSON.parse(FILES[name]))
    expect(JSON.parse(serialiseResult(result(opened.observations), text => text)).observations).toEqual(observations)
  })

  test('merges with its counts, and a verdict that is no better', async () => {
    const { judgement } = await gateInProcess({ reports: name }, { files: FILES })
    expect(judgement).toMatchObject({ counts, verdict: counts.failed ? 'fail' : verdict })
  })

  test('is a baseline', async () => {
    const { comparison } = await gateInProcess(
      { reports: 'a.xml', baseline: name },
      { files: { ...FILES, 'a.xml': '<testsuite/>' } },
    )
    expect(comparison).toMatchObject({ compared: true, before: counts })
  })
})

test('its roll-up adds nothing beside its shards', async () => {
  const { judgement } = await gateInProcess({ reports: 'shard-*.json\nroll-up.json' }, { files: FILES })
  expect(judgement).toMatchObject({ counts: JSON.parse(FILES['roll-up.json']).counts, reasons: ['rate-limit'] })
})

test('its cache entry counts as one run', async () => {
  const inputs = { reports: 'shard-2.json', baseline: 'cache', 'detect-regression': '10%' }
  const host = { restoreBaseline: async () => FILES['shard-2.json'] }
  const { regression, history } = await gateInProcess(inputs, { files: FILES, host })
  expect([regression.runs, regression.cases, history().runs.length]).toEqual([1, 2, 2])
})

test("it wrote a reader's notes into cases, and this release does not", async () => {
  expect(FILES['readers-notes.json']).toMatch(/"certain"[^]*"causeUnknown"/)
  const rows = '{"name":"capital","pass":false,"answer":"Lyon"}\n{"name":"sum","pass":false}\n'
  const seen = await gateInProcess({ reports: 'rows.jsonl' }, { files: { 'rows.jsonl': rows } })
  expect(seen.judgement.counts.failed).toBe(2)
  expect(serialiseResult(seen, text => text)).not.toMatch(READERS_NOTES)
})
