import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { attempt } from '../model/attempt.js'
import type { Host } from '../model/host.js'

export async function inTemporaryFolder<Value>({ env }: Host, use: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(resolve(env.RUNNER_TEMP || tmpdir(), 'measured-gate-'))
  try {
    return await use(folder)
  } finally {
    // On Windows a background process may still hold a file. That must not cost the result.
    attempt(() => rmSync(folder, { recursive: true, force: true }))
  }
}
