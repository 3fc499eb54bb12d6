import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

/** For tests of signals, process groups and special files. */
export const describeOnPosix = process.platform === 'win32' ? describe.skip : describe

/** A zombie has ended, though a container's first process may never collect it. */
export function isRunning(pid) {
  if (process.platform !== 'linux') return spawnSync('ps', ['-p', String(pid)]).status === 0
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
}

export function commitAll(cwd) {
  const script = 'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm start'
  expect(spawnSync(script, { cwd, shell: true }).status).toBe(0)
}
