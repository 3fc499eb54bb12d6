import { readFileSync, statSync } from 'node:fs'
import { attempt } from '../model/attempt.js'

/** Empty for whatever is no ordinary, readable file. */
export const textOf = (path: string): string =>
  attempt(() => (statSync(path).isFile() ? readFileSync(path, 'utf8').replace(/^\uFEFF/, '') : '')) ?? ''
