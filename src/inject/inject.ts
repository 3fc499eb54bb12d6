import { cpSync, createReadStream, existsSync, writeFileSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { attempt } from '../model/attempt.js'
import { withSlashes } from '../text/slashes.js'
import { displacementsOf } from './displacements.js'
import { claimFolder, type HookFolder } from './folder.js'
import { findHazards, isMentioned, startingTexts, type Place } from './hazards.js'
import type { Hook, Runtime, Setup } from './hook.js'
import { SAVES_ENVIRONMENT } from './uses.js'

export interface Injection {
  /** The environment in which to run the command. */
  env: NodeJS.ProcessEnv
  /** The runtimes that the hook stays out of. Where it saw nothing, also those in which something may have dropped it. */
  unwatched: (sawCalls: boolean) => { runtime: Runtime; why: string }[]
  /** The runtimes in which some process has loaded the hook. */
  loaded: () => Runtime[]
  records: () => AsyncIterable<unknown> | unknown[]
  /** From then on, a process that starts with `env` loads nothing. */
  close: () => void
}

/** Arranges for a hook to be loaded by the Node and Python processes of a command. It never throws. */
export async function inject(hook: Hook, place: Place, hazards: 'avoid' | 'ignore'): Promise<Injection> {
  const wanted = (['Node', 'Python'] as const).filter(name => (name === 'Node' ? hook.node : hook.pythonModules.length))
  const texts = await startingTexts(place)
  const found = hazards === 'avoid' ? findHazards(texts, place) : {}
  const runtimes = wanted.filter(runtime => !found[runtime])
  let folder: HookFolder | undefined
  try {
    folder = claimFolder(hook.name, place.env)
    const records = join(folder.run, `${process.pid}-${Date.now()}`)
    install(hook, { options: hook.options(folder.run, records), records })
    const droppedBy = (runtime: Runtime): string | undefined =>
      displacementsOf(runtime, runtimes, texts, place.syntax).find(
        ({ mayBeKept }) => !mayBeKept || !existsSync(`${records}.kept`),
      )?.why
    return {
      env: { ...place.env, ...variablesFor(runtimes, folder, place.env) },
      unwatched: sawCalls =>
        wanted.flatMap(runtime => {
          const why = found[runtime] ?? (sawCalls ? undefined : droppedBy(runtime))
          return why ? { runtime, why } : []
        }),
      loaded: () => runtimes.filter(runtime => existsSync(`${records}.${runtime}`)),
      records: () => (existsSync(records) ? recordsIn(records) : []),
      close: folder.release,
    }
  } catch (error) {
    folder?.release()
    const why = `the hook could not be set up (${(error as NodeJS.ErrnoException).code ?? 'no error code'})`
    return {
      env: place.env,
      unwatched: () => wanted.map(runtime => ({ runtime, why })),
      loaded: () => [],
      records: () => [],
      close: () => undefined,
    }
  }
}

/**
 * For a runner that reads further flags from a variable: it loads the hook's `listener.cjs` after `flag`. The file stays
 * in the bundle, since a runner that outlives the step would not start without it. Undefined where that is not safe.
 */
export async function injectFlag(
  { name, variable, flag }: { name: string; variable: string; flag: string },
  place: Place,
): Promise<Pick<Injection, 'env' | 'records' | 'close'> | undefined> {
  const listener = withSlashes(fileURLToPath(new URL(`hooks/${name}/listener.cjs`, import.meta.url)))
  // Not every version of a runner understands quotes.
  if (/[\s"'=,]/.test(listener) || !existsSync(listener)) return undefined
  // A script that uses the variable may give it a default, or pass it to a container.
  if (SAVES_ENVIRONMENT.test(place.script) || (await isMentioned(variable, place))) return undefined
  const folder = attempt(() => claimFolder(name, place.env))
  if (!folder) return undefined
  const records = join(folder.run, `${process.pid}-${Date.now()}`)
  const flags = [`${flag}=${listener}`, place.env[variable]].filter(Boolean).join(' ')
  return {
    env: { ...place.env, [variable]: flags, MEASURED_GATE_RECORDS: records },
    records: () => (existsSync(records) ? recordsIn(records) : []),
    close: folder.release,
  }
}

function install(hook: Hook, setup: Setup): void {
  const folder = dirname(setup.records)
  for (const name of ['loader', hook.name])
    cpSync(fileURLToPath(new URL(`hooks/${name}`, import.meta.url)), folder, { recursive: true })
  writeFileSync(setup.records, '')
  writeFileSync(join(folder, 'setup.json'), JSON.stringify(setup))
  // Python takes longer to import its JSON parser than to start.
  writeFileSync(join(folder, 'setup.txt'), [basename(setup.records), ...hook.pythonModules].join(' '))
}

/** Ours goes first: a user's preload may take over `require`, and a user's `sitecustomize` would hide ours. */
function variablesFor(runtimes: Runtime[], { preload, run }: HookFolder, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const path = /[\s"]/.test(preload) ? `"${preload.replace(/["\\]/g, '\\$&')}"` : preload
  return {
    ...(runtimes.includes('Node') && {
      NODE_OPTIONS: [`--require=${path}`, env.NODE_OPTIONS].filter(Boolean).join(' '),
    }),
    // An empty entry would stand for the current folder.
    ...(runtimes.includes('Python') && {
      PYTHONPATH: [join(run, 'site'), env.PYTHONPATH].filter(Boolean).join(delimiter),
    }),
  }
}

async function* recordsIn(path: string): AsyncGenerator {
  for await (const line of createInterface({ input: createReadStream(path) })) {
    try {
      yield JSON.parse(line)
    } catch {
      // A full disk, or a process that is still writing, leaves part of a line.
    }
  }
}
