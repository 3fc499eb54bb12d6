import { chmodSync, existsSync, lstatSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'

export interface HookFolder {
  /** Node does not start if this file is missing or unreadable, so anyone may read it and it is never removed. */
  preload: string
  /** Holds everything else, for this user and this run alone. */
  run: string
  release: () => void
}

/** Old syntax, since any Node may load it. */
const PRELOAD = "try { require('./run/loader.cjs') } catch (error) {}\n"

/** The same path from run to run where it is free, since build tools may hash `NODE_OPTIONS` into their cache keys. */
export function claimFolder(name: string, env: NodeJS.ProcessEnv): HookFolder {
  const user = process.getuid?.()
  // Hidden, so that a script's `rm -rf /tmp/*` leaves the preload and the records alone.
  const usual = resolve(env.RUNNER_TEMP || tmpdir(), `.measured-gate-${name}-${user ?? 'hook'}`)
  try {
    mkdirSync(usual, { recursive: true, mode: 0o755 })
    const stats = lstatSync(usual)
    // In a shared folder, another user could have made it first.
    if (stats.isDirectory() && (user === undefined || stats.uid === user)) return occupy(usual)
  } catch {
    // Another run holds it.
  }
  return occupy(mkdtempSync(`${usual}-`))
}

function occupy(folder: string): HookFolder {
  // Coverage tools pass over whatever lies under this name.
  const preload = join(folder, 'node_modules', 'preload.cjs')
  const run = join(dirname(preload), 'run')
  mkdirSync(dirname(preload), { recursive: true })
  mkdirSync(run, 0o700)
  if (!existsSync(preload)) writeFileSync(preload, PRELOAD)
  chmodSync(preload, 0o644)
  for (const path of [folder, dirname(preload)]) chmodSync(path, 0o755)
  return {
    preload,
    run,
    release() {
      try {
        rmSync(run, { recursive: true, force: true, maxRetries: 2 })
      } catch {
        // A process that outlives the step may be writing there. The next run takes another folder.
      }
    },
  }
}
