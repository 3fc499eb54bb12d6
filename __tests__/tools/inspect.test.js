import fc from 'fast-check'
import { Zip, ZipPassThrough, zipSync } from 'fflate'
import { unzip } from '../../src/tools/inspect/unzip.js'
import { Unreadable } from '../../src/model/unreadable.js'
import { reasonsOf } from '../support/brief.js'
import { outcomes, readReport } from '../support/read-report.js'

const start = { eval: { task: 'capitals', model: 'acme/small', run_id: 'r' } }
const header = (total_samples, more) => ({ ...start, status: 'success', results: { total_samples }, ...more })
const sample = (id, value, more) => ({ id, epoch: 1, scores: { match: { value } }, ...more })
const read = (samples, more) => readReport({ ...header(samples.length, more), samples })

describe('a JSON log', () => {
  test.each([
    ['C', { outcome: 'passed', score: 1 }],
    ['I', { outcome: 'failed', score: 0, certain: true }],
    ['N', { outcome: 'failed', score: 0 }],
    ['P', { outcome: 'scored', score: 0.5 }],
    ['Yes', { outcome: 'scored', score: 1 }],
    [false, { outcome: 'scored', score: 0 }],
    ['0.25', { outcome: 'scored', score: 0.25 }],
    [{ tone: 1, facts: 'I' }, { parts: [1, 0] }],
  ])('the value %j', async (value, expected) => {
    expect((await read([sample(1, value)])).cases).toMatchObject([expected])
  })

  test('a bare NaN is no score', async () => {
    const text = JSON.stringify({ ...header(1), samples: [sample('q', 12345)] }).replace('12345', 'NaN')
    expect((await readReport(text)).cases).toEqual([{ name: 'q', suite: 'capitals (acme/small)', outcome: 'scored' }])
  })

  test('an error outranks the score that `score_on_error` gave', async () => {
    const { cases } = await read([sample(1, 'I', { error: { message: 'RateLimitError()' } })])
    expect(cases).toEqual([expect.objectContaining({ outcome: 'failed', message: 'RateLimitError()' })])
    expect(cases[0].certain).toBeUndefined()
  })

  test('a task that stopped gives its error once, and leaves out the samples that it cancelled', async () => {
    const error = { message: 'AuthenticationError()' }
    const cancelled = { id: 2, error: { message: "CancelledError('Cancelled by cancel scope')" } }
    const stopped = await read([{ id: 1, error }, cancelled], { status: 'error', error })
    expect(stopped.cases).toMatchObject([{ name: 'sample 1' }])
    expect(reasonsOf(stopped)).toEqual(['incomplete'])
    expect((await read([], { status: 'error', error })).cases).toMatchObject([{ whole: true, ...error }])
  })

  test('a cancelled log is incomplete even with every sample', async () => {
    expect(reasonsOf(await read([sample(1, 'C')], { status: 'cancelled' }))).toEqual(['incomplete'])
  })

  test('missing samples are incomplete, unless early stopping left them out', async () => {
    const short = more => read([sample(1, 'C')], { results: { total_samples: 3, ...more } })
    expect(reasonsOf(await short())).toEqual(['incomplete'])
    expect(await short({ early_stopping: {} })).toMatchObject({ findings: [], deselected: 2 })
  })

  test('a log without samples measures nothing', async () => {
    expect(outcomes(await readReport(header(2)))).toEqual(['blind', 'blind'])
  })

  test.each([{ 'a.eval': header(1) }, { eval_set_id: 's', tasks: [] }])('%j is a companion', async document => {
    expect(await readReport(document)).toMatchObject({ kind: 'companion' })
  })
})

describe('an archive', () => {
  const bytesOf = value => Buffer.from(JSON.stringify(value))
  const deflated = files =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, value]) => [name, bytesOf(value)])))
  const finished = { 'header.json': header(2), 'summaries.json': [sample(1, 'C'), sample(2, 'I')] }

  /** One Zstandard frame of one raw block, since Node 20 has no compressor. */
  function frame(bytes) {
    const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x20, 0, 0, 0])
    head.writeUIntLE((bytes.length << 3) | 1, 6, 3)
    return Buffer.concat([head, bytes])
  }

  function zstandard(entries) {
    const pieces = []
    const zip = new Zip((_, piece) => pieces.push(piece))
    for (const [name, value] of entries) {
      const entry = Object.assign(new ZipPassThrough(name), { compression: 93 })
      zip.add(entry)
      const bytes = bytesOf(value)
      entry.push(Buffer.concat([frame(bytes.subarray(0, 9)), frame(bytes.subarray(9))]), true)
    }
    zip.end()
    return Buffer.concat(pieces)
  }

  test('deflate and Zstandard read alike', async () => {
    const reading = await readReport(deflated(finished))
    expect(outcomes(reading)).toEqual(['passed', 'failed'])
    expect(await readReport(zstandard(Object.entries(finished)))).toEqual(reading)
  })

  test('of two entries with one name the later stands', async () => {
    const archive = zstandard([['header.json', header(2, { status: 'error' })], ...Object.entries(finished)])
    expect(reasonsOf(await readReport(archive))).toEqual([])
  })

  test('an unfinished task is read from its journal, with each sample once', async () => {
    const reading = await readReport(
      deflated({
        '_journal/start.json': start,
        '_journal/summaries/1.json': [sample(1, 'I')],
        '_journal/summaries/2.json': [sample(1, 'C'), sample(1, 'C', { epoch: 2 })],
      }),
    )
    expect(outcomes(reading)).toEqual(['passed', 'passed'])
    expect(reasonsOf(reading)).toEqual(['incomplete'])
  })

  test('unpacking stops at the limit', async () => {
    const archive = zipSync({ big: new Uint8Array(100_000) })
    await expect(unzip(archive, () => ['big'], 50_000)).rejects.toThrow('unpacks to more than 50000 bytes')
  })

  test('one that is cut short is unreadable', async () => {
    const archive = deflated(finished)
    // The last bytes are the length of a comment, which is empty.
    for (let length = 4; length < archive.length - 2; length += 7) {
      await expect(readReport(archive.subarray(0, length))).rejects.toThrow(Unreadable)
    }
  })

  test('a changed byte gives a reading or a refusal', () => {
    const archive = deflated(finished)
    return fc.assert(
      fc.asyncProperty(fc.nat(archive.length - 1), fc.nat(255), async (index, byte) => {
        const result = await readReport(archive.with(index, byte)).catch(error => error)
        expect(result instanceof Unreadable || Array.isArray(result.cases)).toBe(true)
      }),
      { seed: 1, numRuns: 200 },
    )
  })
})
