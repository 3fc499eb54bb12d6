import fc from 'fast-check'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { causesIn } from '../../src/classify/outside.js'
import { lastLines } from '../../src/classify/uncaught.js'
import { searchesOf } from '../../src/pipeline/observe/searches.js'
import { withTools } from '../../src/pipeline/observe/with-tools.js'
import { excerptOf } from '../../src/read/console/excerpt.js'
import { ownAnnotations } from '../../src/read/console/own-annotations.js'
import { readConsole } from '../../src/read/read-console.js'
import { readAhead } from '../../src/run/read-ahead.js'
import { CHUNK_BYTES, Spool } from '../../src/run/spool.js'
import { parseSettings } from '../../src/settings/parse.js'
import { runCli, workspace } from '../support/gate.js'
import { describeOnPosix } from '../support/posix.js'
import { RECORDINGS } from '../support/recordings.js'

const LOG_LINE = '12:00:01 INFO worker-3 posted an entry to the ledger\n'
const log = chunks => LOG_LINE.repeat((chunks * CHUNK_BYTES) / LOG_LINE.length)
const settings = await parseSettings({ run: './run' }, '.')

async function withSpools(texts, use) {
  const folder = workspace()
  const [stdout, stderr] = texts.map((text, index) => {
    const spool = new Spool(join(folder, `pipe${index}`))
    spool.write(Buffer.from(text))
    return spool
  })
  try {
    return await use({ stdout, stderr })
  } finally {
    stdout.close()
    stderr.close()
  }
}

async function allThatIsRead(output) {
  const runs = await readConsole(output, withTools(settings))
  const ends = [lastLines(output.stdout), lastLines(output.stderr)]
  return JSON.stringify(
    [runs, excerptOf(output, runs), causesIn(output, [], false), ownAnnotations(output), ends],
    (key, value) => (key === 'tool' ? value.name : value),
  )
}

/** What is read of the output, before and after up to `most` previews of each pipe. */
const readBothWays = (texts, most = Infinity) =>
  withSpools(texts, async output => {
    const plain = await allThatIsRead(output)
    const searches = searchesOf(settings)
    for (const spool of Object.values(output))
      for (let n = 0; n < most && spool.canPreview; n++) spool.preview(searches)
    return [plain, await allThatIsRead(output)]
  })

test('previews change nothing that is read of a recording with a long log in it', async () => {
  const place = fc.double({ min: 0, max: 1, noNaN: true })
  const padded = (bytes, share, chunks) => {
    const text = bytes.toString()
    const at = text.lastIndexOf('\n', share * text.length) + 1
    return text.slice(0, at) + log(chunks) + text.slice(at) + log(chunks > 3 ? 2.5 : 0)
  }
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...RECORDINGS.keys()),
      fc.integer({ min: 0, max: 100 }).map(share => share / 100),
      place,
      fc.constantFrom(4, Infinity),
      async (index, share, more, most) => {
        const { stdout, stderr } = RECORDINGS[index]
        const [plain, previewed] = await readBothWays(
          [padded(stdout, share, 2 + 2 * more), padded(stderr, share, 3)],
          most,
        )
        expect(previewed).toBe(plain)
      },
    ),
    { seed: 16, numRuns: 15 },
  )
})

test('a progress bar that runs over the end of a chunk is cut at the same places after a preview', () =>
  withSpools([`a\n${'\r\r.'.repeat(CHUNK_BYTES)}\n${log(4)}`, ''], ({ stdout }) => {
    const lengths = () => [...stdout.blocks(() => false)].map(({ length }) => length)
    const plain = lengths()
    while (stdout.canPreview) stdout.preview([])
    expect(lengths()).toEqual(plain)
  }))

test('a table goes on through blocks that show no sign of a result', async () => {
  const rows = Array.from({ length: 15_000 }, (_, n) => `| question ${n} | ${n === 5000 ? 'False' : 'True'} |\n`)
  const [plain, previewed] = await readBothWays([`| name | correct |\n|---|---|\n${rows.join('')}`, ''])

  expect(JSON.parse(previewed)[0][0].cases).toHaveLength(15_000)
  expect(previewed).toBe(plain)
})

test('output is searched while the command runs, and only the blocks with a find and the last ones are read again', () =>
  withSpools([`${log(3.5)}Error: boom\n${log(7)}`, ''], async ({ stdout }) => {
    const search = { name: 'boom', isIn: block => block.includes('boom') }
    const reading = readAhead(
      [stdout],
      async () => [search],
      () => !stdout.canPreview,
    )
    await Promise.all([reading, setImmediate()])

    expect([...stdout.blocks()]).toHaveLength(11)
    expect([...stdout.blocks(({ lacks }) => lacks(search))].map(search.isIn)).toEqual([true, false, false, false])
    expect([...stdout.blocks(({ lacks }) => lacks({ name: 'another' }))]).toHaveLength(11)
  }))

describeOnPosix('through the bundle', () => {
  test('a failure deep in a log that was searched meanwhile is found', async () => {
    const cwd = workspace({ log: `${log(4)}FAIL totals: expected 3\n${log(6)}PASS rounding\nPASS tax\n` })
    const { exitCode, stdout } = await runCli(['--json', '--run', 'cat log; sleep 0.4'], { cwd })

    expect(JSON.parse(stdout).counts).toMatchObject({ passed: 2, failed: 1 })
    expect(exitCode).toBe(1)
  })
})
