/** Past one of these the gate refuses quickly. docs/limits.md explains each. */
export const LIMITS = {
  /** Just under the longest string that Node can hold. Also the most that an archive may unpack to. */
  reportBytes: 500 * 1024 * 1024,
  reportFiles: 100_000,
  nesting: 200,
  cases: 10_000_000,
  /** A longer line of output is passed through whole, and read up to here. */
  lineLength: 16 * 1024,
} as const
