// Replays every recording through the built action. Expected values are model-labelled from how each run was set up.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { ROOT, runAction } from './support/gate.js'

const RECORDINGS = join(ROOT, '__tests__/recordings')
const REPLAY = join(ROOT, '__tests__/support/replay.js')
const EXIT_CODES = { pass: 0, fail: 1, blind: 2 }

const recordings = readdirSync(RECORDINGS, { recursive: true })
  .filter(path => basename(path) === 'case.json')
  .map(path => [dirname(path), JSON.parse(readFileSync(join(RECORDINGS, path), 'utf8'))])
  // Windows has no signals to replay.
  .filter(([, { signal }]) => !signal || process.platform !== 'win32')

test.concurrent.each(recordings)('%s', async (folder, { reports = '', inputs, expect: expected }) => {
  const { verdict, reasons = [], ...counts } = expected
  const run = `exec "${process.execPath}" "${REPLAY}" "${join(RECORDINGS, folder)}"`
  const { outputs, exitCode, summary } = await runAction({ run, shell: 'bash', reports, ...inputs })

  expect([verdict].flat()).toContain(outputs.verdict)
  expect(Object.fromEntries(Object.keys(counts).map(name => [name, Number(outputs[name])]))).toEqual(counts)
  expect(outputs.reasons.split(',')).toEqual(expect.arrayContaining(reasons))
  expect(outputs.reasons).not.toContain('gate-error')
  expect(exitCode).toBe(EXIT_CODES[outputs.verdict])
  expect(summary).toMatch(new RegExp(outputs.verdict, 'i'))
})
