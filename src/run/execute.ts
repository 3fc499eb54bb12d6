import { spawn, type ChildProcess } from 'node:child_process'
import { closeSync } from 'node:fs'
import type { Socket } from 'node:net'
import type { Writable } from 'node:stream'
import type { Host } from '../model/host.js'
import { meanwhile } from '../model/meanwhile.js'
import type { Ending, Finding } from '../model/observation.js'
import type { Command, Settings } from '../settings/settings.js'
import type { PipeName } from '../text/output.js'
import type { BlockSearch } from '../text/preview.js'
import { drain } from './drain.js'
import { realPipes } from './pipes.js'
import { endTree } from './process-tree.js'
import { readAhead } from './read-ahead.js'
import { commandText, invocation } from './shell.js'
import { Spool } from './spool.js'
import { inTemporaryFolder } from './temporary-folder.js'

export interface Execution {
  command: string
  ending: Ending
  startedAt: number
  seconds: number
  /** The caller closes both. */
  output: Record<PipeName, Spool>
  /** What the gate saw for itself, and no output shows: a program that is missing, or output that was lost. */
  findings: Finding[]
  hints: string[]
}

/** Runs a command to its end, passing its output through and keeping a copy, in which `searches` are made meanwhile. */
export function execute(
  command: Command,
  settings: Settings,
  host: Host,
  searches: () => Promise<BlockSearch[]>,
): Promise<Execution> {
  return inTemporaryFolder(host, async folder => {
    // Beside the folder: on Windows, Node 20 cannot remove one that holds an open file.
    const output = { stdout: new Spool(`${folder}.stdout`), stderr: new Spool(`${folder}.stderr`) }
    const { program, args, verbatim } = invocation(command, settings.shell, folder, host.env)
    const real = realPipes(folder)
    const started = process.uptime()
    const child = spawn(program, args, {
      cwd: settings.workingDirectory,
      env: Object.fromEntries(Object.entries(host.env).filter(([name]) => !host.withheld?.test(name))),
      stdio: ['ignore', real?.[0].writer ?? 'pipe', real?.[1].writer ?? 'pipe'],
      // A group of its own, so that the whole tree can be stopped.
      detached: process.platform !== 'win32',
      ...(verbatim && { windowsVerbatimArguments: true, argv0: `"${program}"` }),
    })
    for (const { writer } of real ?? []) closeSync(writer)
    const pipes = (real?.map(({ reader }) => reader) ?? [child.stdout, child.stderr]) as [Socket, Socket]
    const closed = Promise.all([
      copy(pipes[0], output.stdout, host.echo.stdout),
      copy(pipes[1], output.stderr, host.echo.stderr),
    ])
    const findings: Finding[] = []
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      findings.push(
        code === 'ENOENT'
          ? { reason: 'missing-tool', evidence: `${program}: command not found` }
          : { reason: 'incomplete', evidence: `${program} could not be started (${code ?? message})` },
      )
    })
    let hasEnded = false
    void meanwhile(() => readAhead(Object.values(output), searches, () => hasEnded))
    const own = await supervise(child, settings.timeoutSeconds, host.cancel)
    hasEnded = true
    const seconds = process.uptime() - started
    const hints = await drain(pipes, closed, real?.map(({ path }) => path) ?? [], host.cancel)
    const fault = output.stdout.fault ?? output.stderr.fault
    if (fault)
      findings.push({ reason: 'gate-error', evidence: `Part of the output could not be kept: ${fault.message}` })
    const ending = host.cancel.aborted ? cancelled(host.cancel) : own
    return {
      command: commandText(command),
      ending,
      startedAt: output.stdout.createdAt,
      seconds,
      output,
      findings,
      hints,
    }
  })
}

/** Resolves when the pipe closes. */
function copy(pipe: Socket, spool: Spool, echo: Writable): Promise<unknown> {
  pipe.on('data', (chunk: Buffer) => {
    spool.write(chunk)
    // The callback also comes when the reader has gone, so a closed stdout cannot stall the command.
    pipe.pause()
    echo.write(chunk, () => pipe.resume())
  })
  return new Promise(resolve => pipe.on('close', resolve))
}

const cancelled = ({ reason }: AbortSignal): Ending => ({ kind: 'signal', signal: String(reason), cancelled: true })

async function supervise(
  child: ChildProcess,
  timeoutSeconds: number | undefined,
  cancel: AbortSignal,
): Promise<Ending> {
  let stopped: Promise<Ending> | undefined
  const stop = (ending: Ending, signal: NodeJS.Signals): void => {
    stopped ??= endTree(child, signal).then(() => ending)
  }
  const onCancel = (): void => {
    stop(cancelled(cancel), cancel.reason as NodeJS.Signals)
  }
  const timer =
    timeoutSeconds === undefined
      ? undefined
      : setTimeout(stop, timeoutSeconds * 1000, { kind: 'timeout', seconds: timeoutSeconds }, 'SIGTERM')
  cancel.addEventListener('abort', onCancel)
  if (cancel.aborted) onCancel()

  const own = await new Promise<Ending>(resolve => {
    child.on('exit', (code, signal) => {
      resolve(code === null ? { kind: 'signal', signal: signal ?? 'a signal' } : { kind: 'exit', code })
    })
    // The codes that a shell gives for a program that is missing or cannot be started.
    child.on('error', (error: NodeJS.ErrnoException) => {
      resolve({ kind: 'exit', code: error.code === 'ENOENT' ? 127 : 126 })
    })
  })
  clearTimeout(timer)
  cancel.removeEventListener('abort', onCancel)
  return stopped ?? own
}
