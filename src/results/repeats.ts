import { isDeepStrictEqual } from 'node:util'
import type { Case } from '../model/case.js'

/** Cases that are known only by their number are written once, with that number. */
export type StoredCase = Case & { times?: number }

export function foldRepeats(cases: Case[]): StoredCase[] {
  const stored: StoredCase[] = []
  let previous: Case | undefined
  let folded: (Case & { times: number }) | undefined
  for (const current of cases) {
    if (current.name !== '' || (current !== previous && !isDeepStrictEqual(current, previous))) {
      stored.push(current)
      folded = undefined
    } else if (folded) {
      folded.times++
    } else {
      folded = stored[stored.length - 1] = { ...current, times: 2 }
    }
    previous = current
  }
  return stored
}

export function unfoldRepeats(stored: StoredCase[]): Case[] {
  const cases: Case[] = []
  for (const entry of stored) {
    const { times = 1 } = entry
    delete entry.times
    for (let copy = 0; copy < times; copy++) cases.push(entry)
  }
  return cases
}
