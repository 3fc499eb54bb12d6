import type { ConsoleReader } from '../../read/console/reader.js'

/** make exits 2 whatever the failed recipe's own code was. It holds no cases, so it vouches for nothing. */
export const make: ConsoleReader = {
  signature: /^g?make(?:\[\d+\])?: \*\*\* \[.*\] Error \d+$/,
  read: () => [{ format: 'make', cases: [], finished: true, homeMade: true, spans: [], exitCodes: { failure: [2] } }],
}
