import type { Result } from '../model/result.js'
import type { Context } from './context.js'
import { defuseCommands } from './quote.js'
import { providerCalls } from './terminal/calls.js'
import { causes, failures, notes, requirements, verdict, type Section } from './terminal/sections.js'
import { coloured, plain, type Paint } from './terminal/style.js'

function render(sections: Section[], result: Result, context: Context, paint: Paint): string {
  const parts = sections.map(section => section(result, context, paint).filter(Boolean).join('\n'))
  return defuseCommands(`\n${parts.filter(Boolean).join('\n\n')}\n`)
}

/** The verdict comes last, where the eye rests once the command's output has scrolled by. */
export const renderTerminal = (result: Result, context: Context, colour: boolean): string =>
  render([failures, causes, providerCalls, requirements, notes, verdict], result, context, colour ? coloured : plain)

/** The view for a step's log, where the annotations already give the failures and the causes. */
export const renderLog = (result: Result, context: Context): string =>
  render([verdict, providerCalls, requirements, notes], result, context, plain)
