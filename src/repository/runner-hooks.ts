// Hooks in the runners' own processes, for what their consoles leave out. The command waits for this file.
import { join } from 'node:path'
import type { Place } from '../inject/hazards.js'
import type { Injection } from '../inject/inject.js'
import type { RunnerHook, RunRecord, RunRecords } from '../read/test-source.js'
import { textOf } from '../text/text-of.js'

export interface RunnerHooks {
  /** The environment in which to run the command. */
  env: NodeJS.ProcessEnv
  records: () => Promise<RunRecords>
  close: () => void
}

type Channel = Pick<Injection, 'env' | 'records' | 'close'>

/** Puts in the hooks of the runners that the script or the project's files mention. */
export async function hookRunners(hooks: RunnerHook[], place: Place): Promise<RunnerHooks> {
  const channels = new Map<RunnerHook, Channel>()
  let { env } = place
  for (const hook of hooks) {
    const channel = await open(hook, { ...place, env })
    if (channel) channels.set(hook, channel)
    env = channel?.env ?? env
  }
  return {
    env,
    async records() {
      const all: RunRecords = new Map()
      for (const [hook, channel] of channels) {
        const own: RunRecord[] = []
        for await (const record of channel.records()) own.push(record as RunRecord)
        if (own.length) all.set(hook, own)
      }
      return all
    },
    close() {
      for (const channel of channels.values()) channel.close()
    },
  }
}

async function open(hook: RunnerHook, place: Place): Promise<Channel | undefined> {
  const text = [place.script, ...hook.projectFiles.map(name => textOf(join(place.directory, name)))].join('\n')
  if (!hook.sign.test(text)) return undefined
  const { inject, injectFlag } = await import('../inject/inject.js')
  if ('variable' in hook) {
    const byPreload = {
      name: hook.name,
      node: true,
      pythonModules: [],
      options: (_: string, records: string) => records,
    }
    return (await injectFlag(hook, place)) ?? inject(byPreload, place, 'avoid')
  }
  const { isMentioned } = await import('../inject/hazards.js')
  const [injection, mayBeDropped] = await Promise.all([
    inject({ name: hook.name, node: false, pythonModules: [hook.pythonModule], options: () => null }, place, 'avoid'),
    // `PYTHONPATH=src pytest` replaces the value that holds the hook.
    isMentioned('PYTHONPATH', place),
  ])
  const { variable, flag, unless } = hook.fallback
  if (!(mayBeDropped || injection.unwatched(true).length > 0) || unless.test(text)) return injection
  return { ...injection, env: { ...injection.env, [variable]: [flag, place.env[variable]].filter(Boolean).join(' ') } }
}
