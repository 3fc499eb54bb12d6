import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { endProcesses, processesHolding } from './process-tree.js'

/** How long a background process may hold the pipes after the command has exited. */
const LINGER_MS = 2000
const POLL_MS = 25
/** More than any pipe or filter still held when the command exited. */
const FLOOD_BYTES = 8 * 1024 * 1024

const REMEDY = 'If it runs tests, add `wait`. If it is a server, redirect its output.'

/** Reads the pipes to their end, and ends the processes that still hold them. Returns a hint if any did. */
export async function drain(
  pipes: Socket[],
  closed: Promise<unknown>,
  paths: string[],
  cancel: AbortSignal,
): Promise<string[]> {
  const bytesRead = (): number => pipes.reduce((sum, pipe) => sum + pipe.bytesRead, 0)
  const isClosed = closed.then(() => true)

  /** Time spent on a slow reader of the log does not count. */
  async function closesInTime(): Promise<boolean> {
    const floodAt = bytesRead() + FLOOD_BYTES
    for (let waited = 0; waited < LINGER_MS;) {
      if (await Promise.race([isClosed, sleep(POLL_MS, false, { ref: false })])) return true
      if (cancel.aborted || bytesRead() > floodAt || !pipes.some(pipe => pipe.isPaused())) waited += POLL_MS
    }
    return false
  }

  if (await closesInTime()) return []
  const holders = processesHolding(paths)
  await endProcesses([...holders.keys()], 'SIGTERM')
  const wereEnded = holders.size > 0 && (await closesInTime())
  for (const pipe of pipes) pipe.destroy()
  // A hint is Markdown, and a program can give itself any name.
  const names = [...new Set(holders.values())].filter(name => /^[\w.-]+$/.test(name)).map(name => `\`${name}\``)
  const which = names.length ? ` (${names.slice(0, 5).join(', ')})` : ''
  const fate = wereEnded ? 'was ended' : 'its later output was not read'
  return [`A background process${which} was still running after the command, and ${fate}. ${REMEDY}`]
}
