import type { CaseReason } from '../model/reasons.js'

/** What the gate tells the hooks. */
export interface CallOptions {
  /** A regular expression over `host:port/path`. */
  watched: string
  salt: string
  /** Where the Python hook asks the gate what an error means. */
  classifier: string
}

/** The test that was running, where the runner shows that beyond doubt. */
export interface RunningTest {
  file?: string
  /** The outermost suite first. */
  titles: string[]
}

/** A variable in which a Python runner names the test that is running. */
export interface TestVariable {
  name: string
  /** Its groups are the file, the titles with `separator` between them, and the last title's parameters. */
  pattern: string
  separator: string
}

/** What the classifier makes of a provider's error. */
export type ErrorKind = CaseReason | 'bad-request'

/** One attempt at a call. A hook writes it anew as it learns more, so that a killed process leaves what it knew. */
export interface CallRecord {
  id: string
  /** The host and path, with no query and no ids. */
  address: string
  test?: RunningTest
  model?: string
  /** A salted hash of the request's body. Absent if that was not seen, as when no connection was made. */
  body?: string
  /** The body's declared length. */
  size?: number
  /** The SDK says that this is no retry. */
  first?: boolean
  /** A salted hash of the key, where the provider refused the call. */
  key?: string
  status?: number
  error?: ErrorKind
  /** Why the exchange stopped short. `aborted`: the caller gave up. `mocked`: it never used the network. */
  stopped?: 'broken' | 'aborted' | 'mocked'
  tokens?: number
  flaw?: 'empty' | 'cutOff'
  done?: boolean
}
