import type { Host } from '../model/host.js'

/**
 * This process as the gate's host: its environment, its pipes and its signals.
 * Let it end by itself: `process.exit()` can hang while one of V8's compiler threads waits for a collection.
 */
export function processHost(root: string, job: string, echo: Host['echo'] = process): Host {
  const cancel = new AbortController()
  // The command has a process group of its own, so neither the terminal nor the runner signals it.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'])
    process.on(signal, () => cancel.abort(signal))
  // A reader that has gone away must not change the verdict.
  for (const pipe of [process.stdout, process.stderr]) pipe.on('error', () => undefined)
  return { env: process.env, root, job, echo, cancel: cancel.signal, masked: new Set() }
}
