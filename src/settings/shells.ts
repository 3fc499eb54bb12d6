import { WrongValue } from './setting-error.js'

const SHELL_NAMES = ['bash', 'sh', 'pwsh', 'powershell', 'cmd', 'python'] as const
export type ShellName = (typeof SHELL_NAMES)[number]

/** The runner matches a shell's name in any letter case. */
export const shellNamed = (text: string): ShellName | undefined => SHELL_NAMES.find(name => name === text.toLowerCase())

export function shell(text: string): string {
  if (text.includes('{0}') || shellNamed(text)) return text
  throw new WrongValue(text, `Use one of ${SHELL_NAMES.join(', ')}, or a command line with {0} for the script.`)
}
