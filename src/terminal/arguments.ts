import { existsSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { closest } from '../settings/closest.js'
import { INPUT_ENTRIES, type RawInputs } from '../settings/inputs.js'
import { SettingError } from '../settings/setting-error.js'
import type { Command } from '../settings/settings.js'

export const FLAGS = INPUT_ENTRIES.filter(([, { value }]) => value)
export const SWITCHES = {
  json: "Print the result as JSON. The command's output then goes to stderr.",
  help: 'Print this help.',
  version: 'Print the version.',
}
type Switch = keyof typeof SWITCHES

export interface Arguments {
  raw: RawInputs
  command?: Command
  switches: Set<Switch>
}

const SHORT: Partial<Record<string, Switch>> = { h: 'help', v: 'version' }
const isSwitch = (name: string): name is Switch => Object.hasOwn(SWITCHES, name)

const options = Object.fromEntries(FLAGS.map(([name]) => [name, { type: 'string' as const }]))

/** The flags that can be made out, however wrong the rest is. */
export const flagValues = (args: string[]): RawInputs =>
  Object.fromEntries(
    Object.entries(parseArgs({ args, options, strict: false }).values).filter(([, value]) => typeof value === 'string'),
  )

export function readArguments(args: string[]): Arguments {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true })
  const found: Arguments = { raw: {}, switches: new Set() }

  for (const token of tokens) {
    if (token.kind === 'positional')
      throw new SettingError(
        `Got "${token.value}", which follows no flag. Put the command after "--", and quote globs.`,
      )
    if (token.kind === 'option-terminator') {
      const [program, ...rest] = args.slice(token.index + 1)
      if (!program || found.raw.run) throw new SettingError('Give one command: after "--", or as a script in --run.')
      if (!rest.length && /\s/.test(program) && !existsSync(program))
        throw new SettingError(`Got "${program}" as one word. Drop the quotes, or give it to --run.`)
      return { ...found, command: [program, ...rest] }
    }
    const name = SHORT[token.name] ?? token.name
    const flag = FLAGS.find(([known]) => known === name)
    if (isSwitch(name)) {
      found.switches.add(name)
    } else if (!flag) {
      const near = closest(name, [...FLAGS.map(([known]) => known), ...Object.keys(SWITCHES)])
      throw new SettingError(`There is no flag ${token.rawName}. ${near ? `Did you mean --${near}?` : 'See --help.'}`)
    } else {
      const [input, { list, value }] = flag
      const earlier = found.raw[input]
      if (!token.value?.trim() || (!token.inlineValue && token.value.startsWith('--')))
        throw new SettingError(`--${input} needs a value: --${input} ${value ?? ''}.`)
      if (earlier && !list) throw new SettingError(`--${input} was given twice. Give it once.`)
      found.raw[input] = earlier ? `${earlier}\n${token.value}` : token.value
    }
  }
  return found
}
