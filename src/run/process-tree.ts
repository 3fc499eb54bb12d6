import type { ChildProcess } from 'node:child_process'
import { readdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { attempt } from '../model/attempt.js'
import { groupBy } from '../model/group-by.js'
import { runHelper } from './helper.js'

/** The runner kills a cancelled step after 10 s, and the summary must be written by then. */
const GRACE_MS = 2000
const POLL_MS = 25

/** Ends a process, its group and its descendants. */
export async function endTree(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  const { pid } = child
  if (pid === undefined) return
  if (process.platform === 'win32') await runHelper('taskkill', ['/pid', String(pid), '/T', '/F'])
  else await endProcesses([-pid, ...(await descendantsOutsideGroup(pid))], signal)
  // taskkill may be missing or refused, and the gate waits for this process.
  child.kill('SIGKILL')
}

/** Asks them to stop, and kills what is left after a grace period. A negative id names a group. */
export async function endProcesses(ids: number[], signal: NodeJS.Signals): Promise<void> {
  for (const id of ids) send(id, signal)
  for (let waited = 0; waited < GRACE_MS && ids.some(id => send(id, 0)); waited += POLL_MS) await sleep(POLL_MS)
  for (const id of ids) send(id, 'SIGKILL')
}

const linuxProcesses = (): number[] => (attempt(() => readdirSync('/proc')) ?? []).map(Number).filter(Boolean)
const procFile = (pid: number, name: string): string =>
  attempt(() => readFileSync(`/proc/${pid}/${name}`, 'utf8')) ?? ''

/** The other processes that have one of these files open, with their names. Only Linux shows them. */
export function processesHolding(paths: string[]): Map<number, string> {
  const real = new Set<string | undefined>(paths.flatMap(path => attempt(() => realpathSync(path)) ?? []))
  const holds = (pid: number): boolean =>
    !!attempt(() => readdirSync(`/proc/${pid}/fd`))?.some(fd =>
      real.has(attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`))),
    )
  const holders = real.size ? linuxProcesses().filter(pid => pid !== process.pid && holds(pid)) : []
  return new Map(holders.map(pid => [pid, procFile(pid, 'comm').trim()]))
}

/** One line a process: its id, its parent's and its group's. Slim Linux images have no `ps`. */
async function processTable(): Promise<string> {
  if (process.platform !== 'linux') return (await runHelper('ps', ['-A', '-o', 'pid=,ppid=,pgid=']))?.stdout ?? ''
  return linuxProcesses()
    .map(pid => procFile(pid, 'stat').replace(/\(.*\) \S /s, ''))
    .join('')
}

/** Browsers and `timeout` start groups of their own. */
async function descendantsOutsideGroup(root: number): Promise<number[]> {
  const rows = [...(await processTable()).matchAll(/^ *(\d+) +(\d+) +(\d+)/gm)].map(([, pid, parent, group]) => ({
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
const send = (id: number, signal: NodeJS.Signals | 0): boolean => attempt(() => process.kill(id, signal)) ?? false
