import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from 'node:fs'
import { resolve } from 'node:path'
import { LIMITS } from '../../model/limits.js'
import { Unreadable } from '../../model/unreadable.js'
import { expectBytes } from '../../run/heap.js'
import { holdsTests, type Contents } from '../contents.js'
import type { ReadOptions } from '../reading.js'
import { stampOf } from './freshness.js'
import { readDocument } from './read-document.js'

export interface ReportFile {
  path: string
  readings: Contents[]
  /** Which state of the file was read, if any. */
  stamp?: string
  /** Why it could not be read. */
  fault?: string
}

export async function readReportFile(path: string, directory: string, options: ReadOptions): Promise<ReportFile> {
  if (options.tools.some(({ companionPaths }) => companionPaths?.test(path))) return { path, readings: [] }
  try {
    const { bytes, stats } = readOrdinaryFile(resolve(directory, path))
    await expectBytes(bytes.length)
    return { path, stamp: stampOf(stats), readings: (await readDocument(bytes, options)).map(asFigures) }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    return { path, readings: [], fault: error.message }
  }
}

function asFigures(contents: Contents): Contents {
  const counters = holdsTests(contents) && !contents.cases.length && contents.counters
  return counters ? { ...contents, kind: 'counters', counters } : contents
}

/** Throws `Unreadable` for whatever is no ordinary file within the limit. */
export const readBytes = (path: string): Buffer => readOrdinaryFile(path).bytes

function readOrdinaryFile(path: string): { bytes: Buffer; stats: Stats } {
  let descriptor: number | undefined
  try {
    // Opening a FIFO would otherwise wait for a writer.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    const stats = fstatSync(descriptor)
    if (!stats.isFile()) throw new Unreadable('it is not an ordinary file')
    if (stats.size > LIMITS.reportBytes)
      throw new Unreadable(`it is larger than the limit of ${LIMITS.reportBytes / 2 ** 20} MB`)
    const bytes = Buffer.allocUnsafe(stats.size)
    return { bytes: bytes.subarray(0, readSync(descriptor, bytes)), stats }
  } catch (error) {
    if (error instanceof Unreadable) throw error
    throw new Unreadable(`it could not be opened (${(error as NodeJS.ErrnoException).code ?? 'unknown error'})`)
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}
