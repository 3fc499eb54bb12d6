// A Makefile or a script file cannot be changed. The programs that it starts get a namesake on the PATH, which puts the hook back.
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { attempt } from '../model/attempt.js'
import { VARIABLES, type Runtime } from './hook.js'

export interface Shims {
  runtime: Runtime
  folder: string
  /** What the variable must start with. */
  prefix: string
  /** A shim makes this file when it has put the hook back. */
  proof: string
}

const INTERPRETERS: Record<Runtime, RegExp> = { Node: /^node$/, Python: /^(?:python[\d.]*|uv)$/ }

/** It names its interpreter by a full path, or a version manager chooses one. */
function isPythonScript(path: string): boolean {
  const [file, head] = [openSync(path, 'r'), Buffer.alloc(300)]
  try {
    readSync(file, head)
  } finally {
    closeSync(file)
  }
  return /^#![^]*(?:python|pyenv)/.test(head.toString())
}

/** It first takes itself off the PATH, so that neither the program nor a version manager can come back to it. */
const shimFor = (name: string, { runtime, folder, prefix, proof }: Shims): string =>
  // dash would drop each variable whose name it cannot spell, and without -p bash would run BASH_ENV.
  `#!${existsSync('/bin/bash') ? '/bin/bash -p' : '/bin/sh'}
PATH=":$PATH:"
case "$PATH" in *:'${folder}':*) PATH="\${PATH%%:'${folder}':*}:\${PATH#*:'${folder}':}" ;; esac
PATH="\${PATH#:}" PATH="\${PATH%:}"
case "$${VARIABLES[runtime]}" in '' | *-permission* | *'${prefix.slice(0, -1)}'*) ;; *)
  export ${VARIABLES[runtime]}='${prefix}'"$${VARIABLES[runtime]}"
  true 2>/dev/null >'${proof}' ;;
esac
exec ${name} "$@"
`

/** For the runtime's programs that `text` names and `path` holds. False if the folder is not to go on the PATH. */
export function writeShims(shims: Shims, text: string, path = ''): boolean {
  const { runtime, folder, prefix } = shims
  if (process.platform === 'win32' || !path || /['":]/.test(folder) || prefix.includes("'")) return false
  const words = new Set(['node', 'python', 'python3', ...(text.match(/\w[\w.-]*/g) ?? [])])
  const isOfRuntime = (place: string, name: string): boolean =>
    INTERPRETERS[runtime].test(name) || (runtime === 'Python' && !!attempt(() => isPythonScript(join(place, name))))
  const names = path
    .split(delimiter)
    .flatMap(place =>
      (attempt(() => readdirSync(place)) ?? []).filter(name => words.has(name) && isOfRuntime(place, name)),
    )
  // A script that asks where a program lies must not be told of a shim.
  const isLookedUp = (name: string): boolean =>
    RegExp(String.raw`(?:which|command -v|type -[pP]) ${name}(?![\w.-])`).test(text)
  mkdirSync(folder, { recursive: true })
  for (const name of names)
    if (!isLookedUp(name)) writeFileSync(join(folder, name), shimFor(name, shims), { mode: 0o755 })
  return true
}
