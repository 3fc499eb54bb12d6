import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { groupBy } from '../model/group-by.js'

/** The runner kills a cancelled step after 10 s, and the summary must be written by then. */
const GRACE_MS = 2000
const POLL_MS = 25

/** Asks a process, its group and its descendants to stop, and kills what is left after a grace period. */
export async function endTree(pid: number, signal: NodeJS.Signals): Promise<void> {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'])
    return
  }
  const targets = [-pid, ...strays(pid)]
  for (const target of targets) send(target, signal)
  for (let waited = 0; waited < GRACE_MS && targets.some(target => send(target, 0)); waited += POLL_MS)
    await sleep(POLL_MS)
  for (const target of targets) send(target, 'SIGKILL')
}

/** One line a process: its id, its parent's and its group's. Slim Linux images have no `ps`. */
function processTable(): string {
  if (process.platform !== 'linux')
    return spawnSync('ps', ['-A', '-o', 'pid=,ppid=,pgid='], { encoding: 'utf8' }).stdout
  const lineOf = (pid: string): string => {
    try {
      return readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/\(.*\) \S /s, '')
    } catch {
      return ''
    }
  }
  return readdirSync('/proc').filter(Number).map(lineOf).join('')
}

/** Descendants that left the group, as browsers and `timeout` do. */
function strays(root: number): number[] {
  const rows = [...processTable().matchAll(/^ *(\d+) +(\d+) +(\d+)/gm)].map(([, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
  }))
  const byParent = groupBy(rows, ({ parent }) => parent)
  const tree = new Set(rows.filter(({ group }) => group === root))
  for (const { pid } of tree) for (const row of byParent.get(pid) ?? []) tree.add(row)
  return [...tree].filter(({ group }) => group !== root).map(({ pid }) => pid)
}

/** False if there is no such process any more. */
function send(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal)
  } catch {
    return false
  }
}
