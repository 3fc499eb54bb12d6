import { createHash } from 'node:crypto'
import type { Settings } from '../settings/settings.js'

export const digest = (...parts: (string | undefined)[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16)

/**
 * Tells unnamed gates of one job apart. GITHUB_ACTION is the step's id, or else `__owner_repo`
 * with `_2` for the second use. Empty for the first use, and wherever `name` does that job.
 */
export function stepOf({ name }: Settings, { GITHUB_ACTION = '' }: NodeJS.ProcessEnv): string {
  if (name !== undefined) return ''
  return GITHUB_ACTION.startsWith('__') ? (/_(\d+)$/.exec(GITHUB_ACTION)?.[1] ?? '') : GITHUB_ACTION
}
