import * as v from 'valibot'
import type { History } from '../../model/history.js'
import { Unreadable } from '../../model/unreadable.js'

/** Millions of entries, so each list is checked in one call. */
const listOf = <Item>(holds: (item: unknown) => item is Item): v.GenericSchema<Item[]> =>
  v.custom<Item[]>(list => Array.isArray(list) && list.every(holds))

const texts = listOf(item => typeof item === 'string')
const amount = v.pipe(v.number(), v.integer(), v.minValue(0))
const figures = v.array(v.tuple([v.string(), v.number()]))

const history = v.object({
  suites: texts,
  names: texts,
  runs: v.array(
    v.object({
      outcomes: v.string(),
      scores: v.optional(listOf(item => item === null || typeof item === 'number')),
      unnamed: v.object({ passed: amount, failed: amount, blind: amount }),
      scorers: figures,
      spent: figures,
    }),
  ),
})

/** The history that a cached result carries. */
export function parseHistory(stored: unknown): History {
  const { success, output } = v.safeParse(history, stored, { abortEarly: true })
  if (!success) throw new Unreadable('it is a result file with a missing or wrong value at history')
  return output
}
