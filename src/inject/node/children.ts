// Keeps the hooks in the processes that this one starts, as when npm runs a script or cross-env sets a variable.
import childProcess from 'node:child_process'
import { delimiter } from 'node:path'
import { keptInEnvironment, keptInScript, prefixesIn } from '../keep-hooks.js'

interface Started {
  args: string[]
  envPairs: string[]
}

const SCRIPT_FLAG = /^-[a-z]*c$/

const isShell = (program: unknown): boolean => /(?:^|\/)(?:ba|da|z)?sh$/.test(String(program))

/** A fault in `change` must not stop the call. */
function before(owner: object, name: string, change: (args: unknown[]) => void): void {
  const apply = (original: () => unknown, self: unknown, args: unknown[]): unknown => {
    try {
      change(args)
    } catch {
      // The child goes unwatched.
    }
    return Reflect.apply(original, self, args)
  }
  Reflect.set(owner, name, new Proxy(Reflect.get(owner, name) as () => unknown, { apply }))
}

/** `shims` is a folder for the `PATH` of a shell, which may go on to run a script file or Make. */
export function keepInChildren(shims: string | undefined, onKept: () => void): void {
  const prefixes = prefixesIn(process.env)
  const inScript = (script: string): string =>
    /NODE_OPTIONS|PYTHONPATH/.test(script) ? keptInScript(script, 'sh', prefixes) : script
  const inShellArgs = (args: string[]): string[] =>
    args.map((word, index) => (SCRIPT_FLAG.test(args[index - 1] ?? '') ? inScript(word) : word))

  // Every call that does not wait ends here.
  before(childProcess.ChildProcess.prototype, 'spawn', ([options]) => {
    const started = options as Started
    const env = Object.fromEntries(started.envPairs.map(pair => pair.split(/=([^]*)/, 2) as [string, string]))
    const changes = new Map(keptInEnvironment(env, prefixes))
    if (isShell(started.args[0])) {
      const args = inShellArgs(started.args)
      if (args.join() !== started.args.join()) onKept()
      started.args = args
      if (shims && env.PATH) changes.set('PATH', shims + delimiter + env.PATH)
    }
    for (const [name, value] of changes)
      started.envPairs = started.envPairs.map(pair => (pair.startsWith(`${name}=`) ? `${name}=${value}` : pair))
  })

  for (const name of ['spawnSync', 'execFileSync', 'execSync'])
    before(childProcess, name, args => {
      const place = name !== 'execSync' && (Array.isArray(args[1]) || (!args[1] && args.length > 2)) ? 2 : 1
      const options = (args[place] ?? {}) as childProcess.SpawnSyncOptions
      const env = options.env ?? process.env
      const changes = keptInEnvironment(env, prefixes)
      if (changes.length) args[place] = { ...options, env: { ...env, ...Object.fromEntries(changes) } }
      const shell = options.shell ?? name === 'execSync'
      if (shell === true ? process.platform !== 'win32' : isShell(shell)) args[0] = inScript(args[0] as string)
      else if (isShell(args[0]) && Array.isArray(args[1])) args[1] = inShellArgs(args[1] as string[])
    })
}
