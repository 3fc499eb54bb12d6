import { stripVTControlCharacters } from 'node:util'
import type { Tool } from '../read/tool.js'
import { withoutContext } from './error-context.js'

const CAPTURED = /^[\s-]*(?:Captured (?:std|log)|Standard (?:Output|Error) Messages:|Call log:|Stdout:$|Stderr:$)/
/** CTest and shell harnesses have nothing but a test's output to give as its error. */
const LOG_LINE = /^(?:[\d/:.,TZ -]{8,30} )?\[?(?:DEBUG|INFO|WARN|WARNING)\b|(?<!before |after )\b[Rr]etrying\b/

/** V8 quotes the first ten characters of what is not JSON, and a gateway's page has a line break among them. */
const BREAK_IN_QUOTE = /\r?\n(?<=Unexpected token '<', ".{0,10}\r?\n)/g

/** The lines that state an error and its causes, trimmed: no frames, quoted source, test names or logs. */
export function statementOf(text: string, tools: Tool[] = []): string[] {
  const all = text.replace(BREAK_IN_QUOTE, ' ').split(/\r?\n/).map(stripVTControlCharacters)
  const captured = all.findIndex(line => CAPTURED.test(line))
  const lines = captured < 0 ? all : all.slice(0, captured)
  const stated =
    tools.reduce<string[] | undefined>((found, { errorText }) => found ?? errorText?.(lines), undefined) ?? lines
  return withoutContext(stated).filter(line => !LOG_LINE.test(line))
}
