import { spawn, type ChildProcess } from 'node:child_process'
import { closeSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Host } from '../model/host.js'
import type { Ending } from '../model/observation.js'
import type { PipeName } from '../text/output.js'
import type { Command, Settings } from '../settings/settings.js'
import { realPipes } from './pipes.js'
import { endTree } from './process-tree.js'
import { commandText, invocation } from './shell.js'
import { Spool } from './spool.js'

/** How long a grandchild may hold the pipes after the command has exited. */
const LINGER_MS = 2000

export interface Execution {
  command: string
  ending: Ending
  startedAt: number
  seconds: number
  /** The caller closes both. */
  output: Record<PipeName, Spool>
}

/** Runs a command to its end, passing its output through and keeping a copy. */
export async function execute(command: Command, settings: Settings, host: Host): Promise<Execution> {
  const folder = mkdtempSync(join(host.env.RUNNER_TEMP ?? tmpdir(), 'measured-gate-'))
  try {
    const output = { stdout: new Spool(join(folder, 'stdout')), stderr: new Spool(join(folder, 'stderr')) }
    const [program = '', ...args] = invocation(command, settings.shell, folder, host.env)
    const real = realPipes(folder)
    const started = performance.now()
    const child = spawn(program, args, {
      cwd: settings.workingDirectory,
      env: Object.fromEntries(Object.entries(host.env).filter(([name]) => !host.withheld?.test(name))),
      stdio: ['ignore', real?.[0].writer ?? 'pipe', real?.[1].writer ?? 'pipe'],
      // A group of its own, so that the whole tree can be stopped.
      detached: process.platform !== 'win32',
      windowsVerbatimArguments: program === 'cmd',
    })
    for (const { writer } of real ?? []) closeSync(writer)
    const pipes = (real?.map(({ reader }) => reader) ?? [child.stdout, child.stderr]) as [Readable, Readable]
    child.on('error', (error: NodeJS.ErrnoException) => {
      const line = Buffer.from(`sh: 1: ${program}: ${error.code === 'ENOENT' ? 'command not found' : error.message}\n`)
      output.stderr.write(line)
      host.echo.stderr.write(line)
    })
    const copies = Promise.all([
      copy(pipes[0], output.stdout, host.echo.stdout),
      copy(pipes[1], output.stderr, host.echo.stderr),
    ])
    const own = await supervise(child, settings.timeoutSeconds, host.cancel)
    const seconds = (performance.now() - started) / 1000
    const fault = (await drain(child, pipes, copies)).find(Boolean)
    if (fault) throw fault
    const ending = host.cancel.aborted ? cancelled(host.cancel) : own
    return { command: commandText(command), ending, startedAt: output.stdout.createdAt, seconds, output }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** Resolves when the pipe closes, with the error if the copy on disk is not whole. */
function copy(pipe: Readable, spool: Spool, echo: Writable): Promise<Error | undefined> {
  let fault: Error | undefined
  pipe.on('data', (chunk: Buffer) => {
    try {
      spool.write(chunk)
    } catch (error) {
      fault = error as Error
    }
    // The callback also comes when the reader has gone, so a closed stdout cannot stall the command.
    pipe.pause()
    echo.write(chunk, () => pipe.resume())
  })
  return new Promise(resolve =>
    pipe.on('close', () => {
      resolve(fault)
    }),
  )
}

const cancelled = ({ reason }: AbortSignal): Ending => ({ kind: 'signal', signal: String(reason) })

async function supervise(
  child: ChildProcess,
  timeoutSeconds: number | undefined,
  cancel: AbortSignal,
): Promise<Ending> {
  let stopped: Promise<Ending> | undefined
  const stop = (ending: Ending, signal: NodeJS.Signals): void => {
    if (child.pid !== undefined) stopped ??= endTree(child.pid, signal).then(() => ending)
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

/** Waits for the pipes to close, and ends what still holds them. */
async function drain<Copied>(child: ChildProcess, pipes: Readable[], copies: Promise<Copied>): Promise<Copied> {
  const closesInTime = (): Promise<boolean> =>
    Promise.race([copies.then(() => true), sleep(LINGER_MS, false, { ref: false })])
  if (!(await closesInTime())) {
    if (child.pid !== undefined) await endTree(child.pid, 'SIGTERM')
    // A slow reader of the log may be what keeps them open. Otherwise the holder is out of reach.
    while (!(await closesInTime()) && pipes.some(pipe => pipe.isPaused()));
    for (const pipe of pipes) pipe.destroy()
  }
  return copies
}
