// Keeps the hooks in the processes that a launcher starts, as when npm runs a script or cross-env sets a variable.
import { ChildProcess } from 'node:child_process'
import { keptInEnvironment, keptInScript, prefixesIn } from '../keep-hooks.js'

interface Started {
  args: string[]
  envPairs: string[]
}

/** Any other process may be a test, which checks what it gives its child. */
const LAUNCHER = /[\\/](?:npm|npx|yarn|pnpm|corepack|cross-env|concurrently)(?:-cli|-shell|-\d[\w.-]*)?(?:\.[cm]?js)?$/
const SHELL = /(?:^|\/)(?:ba|da|z)?sh$/
/** npm 8 puts `--` after it. */
const SCRIPT_FLAG = / -[a-z]*c(?: --)?$/

export function keepInChildren(onKept: () => void): void {
  if (!LAUNCHER.test(process.argv[1] ?? '')) return
  const prefixes = prefixesIn(process.env)

  function keep(started: Started): void {
    const { args, envPairs } = started
    const env = Object.fromEntries(envPairs.map(pair => pair.split(/=([^]*)/, 2) as [string, string]))
    for (const [name, value] of keptInEnvironment(env, prefixes))
      started.envPairs = started.envPairs.map(pair => (pair.startsWith(`${name}=`) ? `${name}=${value}` : pair))
    if (SHELL.test(args[0] ?? ''))
      started.args = args.map((word, at) =>
        SCRIPT_FLAG.test(args.slice(0, at).join(' ')) ? keptInScript(word, 'sh', prefixes) : word,
      )
    if (started.envPairs !== envPairs || started.args.join() !== args.join()) onKept()
  }

  function apply(spawn: () => unknown, self: unknown, args: [Started]): unknown {
    try {
      keep(args[0])
    } catch {
      // The child goes unwatched.
    }
    return Reflect.apply(spawn, self, args)
  }
  // Every call that does not wait ends here.
  const { prototype } = ChildProcess
  Reflect.set(prototype, 'spawn', new Proxy(Reflect.get(prototype, 'spawn') as () => unknown, { apply }))
}
