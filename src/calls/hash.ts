import type * as Crypto from 'node:crypto'
import { PATTERNS } from './patterns.js'

export const HASH_LENGTH = 16

/** A salted hash of the key in a header, a query or a variable, by which the gate knows the step's own. */
export const keyHash = (crypto: typeof Crypto, salt: string, carrier: string): string =>
  crypto
    .createHash('sha256')
    .update(salt + (RegExp(PATTERNS.key).exec(carrier.trim())?.[1] ?? ''))
    .digest('hex')
    .slice(0, HASH_LENGTH)
