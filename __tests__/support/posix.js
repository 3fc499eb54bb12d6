import { spawnSync } from 'node:child_process'

/** For tests of signals, process groups and special files. */
export const describeOnPosix = process.platform === 'win32' ? describe.skip : describe

/** A zombie has ended, though a container's first process may never collect it. */
export const isRunning = pid =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout)

export function commitAll(cwd) {
  const script = 'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm start'
  expect(spawnSync(script, { cwd, shell: true }).status).toBe(0)
}
