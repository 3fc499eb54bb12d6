import { unnamed, failedWhole, type ReadCase } from '../reading.js'

/** Files that a summary counts as failed, where nothing that was printed says why. */
export const unexplainedFiles = (times: number, summary: string): ReadCase[] =>
  unnamed(times, failedWhole('', { message: summary, causeUnknown: true }))

/** A test with two errors is listed twice, as are two tests of one name: the summary's count tells which. */
export function withoutRepeats(failures: ReadCase[], counted: number): ReadCase[] {
  let surplus = failures.length - counted
  return failures.filter(({ suite, name }, index) => {
    const before = failures[index - 1]
    return !(before?.name === name && before.suite === suite && surplus-- > 0)
  })
}
