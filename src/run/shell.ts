import { existsSync, writeFileSync } from 'node:fs'
import { delimiter, join, win32 } from 'node:path'
import type { Command } from '../settings/settings.js'
import { shellNamed, type ShellName } from '../settings/shells.js'

interface Shell {
  /** `{0}` stands for the script's path. */
  template: string[]
  extension: string
  wrap?: (script: string) => string
  /** cmd.exe has quoting rules of its own, so its arguments are passed as they are written. */
  verbatim?: boolean
}

export interface Invocation {
  program: string
  args: string[]
  verbatim?: boolean
}

/**
 * The runner's `-command` would turn every non-zero exit into 1. `SetShouldExit` prevents that where a custom line has it.
 * Windows PowerShell needs the byte order mark to read UTF-8.
 */
const powershell = (program: string): Shell => ({
  template: [program, '-File', '{0}'],
  extension: '.ps1',
  wrap: script =>
    `\ufeff$ErrorActionPreference = 'stop'\n${script}\nif ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { $Host.SetShouldExit($LASTEXITCODE); exit $LASTEXITCODE }`,
})

/** As a workflow's `run` step starts them. */
const SHELLS: Record<ShellName, Shell> = {
  bash: { template: ['bash', '--noprofile', '--norc', '-e', '-o', 'pipefail', '{0}'], extension: '.sh' },
  sh: { template: ['sh', '-e', '{0}'], extension: '.sh' },
  pwsh: powershell('pwsh'),
  powershell: powershell('powershell'),
  cmd: {
    template: ['cmd', '/D', '/E:ON', '/V:OFF', '/S', '/C', '"CALL "{0}""'],
    extension: '.cmd',
    verbatim: true,
    wrap: script => `@echo off\n${script}`.replace(/\r?\n/g, '\r\n'),
  },
  python: { template: ['python', '{0}'], extension: '.py' },
}

const isWindows = process.platform === 'win32'

function defaultShell(env: NodeJS.ProcessEnv): string {
  const [preferred, file, fallback] = isWindows ? ['pwsh', 'pwsh.exe', 'powershell'] : ['bash', 'bash', 'sh']
  return (env.PATH ?? env.Path ?? '').split(delimiter).some(folder => existsSync(join(folder, file)))
    ? preferred
    : fallback
}

function shellOf(line: string): Shell {
  const name = shellNamed(line)
  if (name) return SHELLS[name]
  const unquoted = (word: string): string => word.replace(/^"(.*)"$/, '$1')
  const [first = '', ...rest] = line.match(/(?:"[^"]*"|\S)+/g) ?? []
  const program = unquoted(first)
  const kind = shellNamed(win32.basename(program).replace(/\.exe$/i, ''))
  const known = kind && SHELLS[kind]
  return { extension: '', ...known, template: [program, ...(known?.verbatim ? rest : rest.map(unquoted))] }
}

/** The program and arguments that run a command. A script is written into `folder`. */
export function invocation(
  command: Command,
  shellName: string | undefined,
  folder: string,
  env: NodeJS.ProcessEnv,
): Invocation {
  // On Windows, npm and its kin are batch files, which only a shell can start.
  if (typeof command !== 'string' && !isWindows) return { program: command[0], args: command.slice(1) }
  const script =
    typeof command === 'string' ? command : `& ${command.map(word => `'${word.replaceAll("'", "''")}'`).join(' ')}`
  const shell = shellOf(shellName ?? defaultShell(env))
  const path = join(folder, `script${shell.extension}`)
  writeFileSync(path, shell.wrap?.(script) ?? script)
  const [program = '', ...args] = shell.template.map(word =>
    shell.verbatim && word === '{0}' ? `"${path}"` : word.replaceAll('{0}', () => path),
  )
  return { program, args, verbatim: shell.verbatim }
}

/** The command as a user would type it. */
export const commandText = (command: Command): string =>
  typeof command === 'string'
    ? command
    : command.map(word => (/^[\w./:=@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ')
