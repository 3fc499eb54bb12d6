import { existsSync, writeFileSync } from 'node:fs'
import { basename, delimiter, join } from 'node:path'
import type { Command } from '../settings/settings.js'

interface Shell {
  /** `{0}` stands for the script's path. */
  template: string[]
  extension: string
  wrap?: (script: string) => string
}

const powershell = (program: string): Shell => ({
  template: [program, '-command', ". '{0}'"],
  extension: '.ps1',
  wrap: script =>
    `$ErrorActionPreference = 'stop'\n${script}\nif ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }`,
})

/** As a workflow's `run` step starts them. */
const SHELLS: Partial<Record<string, Shell>> = {
  bash: { template: ['bash', '--noprofile', '--norc', '-e', '-o', 'pipefail', '{0}'], extension: '.sh' },
  sh: { template: ['sh', '-e', '{0}'], extension: '.sh' },
  pwsh: powershell('pwsh'),
  powershell: powershell('powershell'),
  cmd: {
    template: ['cmd', '/D', '/E:ON', '/V:OFF', '/S', '/C', '"CALL "{0}""'],
    extension: '.cmd',
    wrap: script => `@echo off\n${script}`.replace(/\r?\n/g, '\r\n'),
  },
  python: { template: ['python', '{0}'], extension: '.py' },
}
export const SHELL_NAMES = Object.keys(SHELLS)

const isWindows = process.platform === 'win32'

function defaultShell(env: NodeJS.ProcessEnv): string {
  const [preferred, file, fallback] = isWindows ? ['pwsh', 'pwsh.exe', 'powershell'] : ['bash', 'bash', 'sh']
  return (env.PATH ?? env.Path ?? '').split(delimiter).some(folder => existsSync(join(folder, file)))
    ? preferred
    : fallback
}

function customShell(line: string): Shell {
  const template = (line.match(/(?:"[^"]*"|\S)+/g) ?? []).map(word => word.replace(/^"(.*)"$/, '$1'))
  const known = SHELLS[basename(template[0] ?? '', '.exe')]
  return { template, extension: known?.extension ?? '', wrap: known?.wrap }
}

/** The program and arguments that run a command. A script is written into `folder`. */
export function invocation(
  command: Command,
  shellName: string | undefined,
  folder: string,
  env: NodeJS.ProcessEnv,
): string[] {
  // On Windows, npm and its kin are batch files, which only a shell can start.
  if (typeof command !== 'string' && !isWindows) return command
  const script =
    typeof command === 'string' ? command : `& ${command.map(word => `'${word.replaceAll("'", "''")}'`).join(' ')}`
  const name = shellName ?? defaultShell(env)
  const shell = SHELLS[name] ?? customShell(name)
  const path = join(folder, `script${shell.extension}`)
  writeFileSync(path, shell.wrap?.(script) ?? script)
  return shell.template.map(word => word.replaceAll('{0}', () => path))
}

/** The command as a user would type it. */
export const commandText = (command: Command): string =>
  typeof command === 'string'
    ? command
    : command.map(word => (/^[\w./:=@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ')
