import { LIMITS } from './limits.js'
import { Unreadable } from './unreadable.js'

/** Shared by every reader, since thirty bytes can count millions of cases, and each takes memory. */
let counted: number | undefined

/** Runs `read` with one limit on the cases that all its files and output give as a mere number. */
export async function withinCaseLimit<Value>(read: () => Promise<Value>): Promise<Value> {
  counted = 0
  try {
    return await read()
  } finally {
    counted = undefined
  }
}

/** Call before making that many cases. */
export function countCases(times: number): void {
  const total = (counted ?? 0) + times
  if (total > LIMITS.cases) {
    const others = times > LIMITS.cases ? '' : `, which makes ${total} with those before it`
    throw new Unreadable(`it counts ${times} cases${others}, past the limit of ${LIMITS.cases}`)
  }
  if (counted !== undefined && times > 0) counted = total
}
