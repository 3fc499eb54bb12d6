import type { Case } from '../model/case.js'
import { groupBy } from '../model/group-by.js'
import type { RunningTest } from './record.js'

/** Runners and report formats join a test's file, suites and title each in their own way. */
const plain = (text: string): string => text.replace(/::|[\s›>./\\]+/g, ' ').trim()

const endsAlike = (a: string, b: string): boolean => ` ${a}`.endsWith(` ${b}`) || ` ${b}`.endsWith(` ${a}`)

/** Gives the cases that may stand for a test: one, several where names repeat, or none where only totals were printed. */
export function caseFinder(cases: Case[]): (test: RunningTest) => Case[] {
  const byName = groupBy(
    cases.filter(({ name, whole }) => name && !whole),
    ({ name }) => plain(name),
  )
  return test => {
    const [file, titles] = [plain(test.file ?? ''), test.titles.map(plain)]
    const path = file.split(' ')
    const parts = [...path, ...titles]
    const isInFile = (found: Case): boolean => !file || !found.file || endsAlike(file, plain(found.file))
    // The fullest name first.
    for (const start of parts.keys()) {
      const alike = byName.get(parts.slice(start).join(' '))?.filter(isInFile)
      if (alike?.length) return narrowed(alike, [...titles.slice(0, -1), ...path.slice(0, -1).reverse()])
    }
    return []
  }
}

/** Keeps the cases whose suite holds each of the words, as far as some do. */
const narrowed = (cases: Case[], words: string[]): Case[] =>
  words.reduce((left, word) => {
    const holding = left.length > 1 ? left.filter(({ suite }) => ` ${plain(suite)} `.includes(` ${word} `)) : []
    return holding.length ? holding : left
  }, cases)
