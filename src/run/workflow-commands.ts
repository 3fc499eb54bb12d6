import { Writable } from 'node:stream'
import type { Host } from '../model/host.js'
import { matchingLines, type Output } from '../text/output.js'

export const HEEDED_COMMAND = /(?:::|\[)(?:add-mask|stop-commands)/i
const COMMAND = /^\s*::([^:]+)::(.*)$|##\[([\w-]+)\](.*)$/

/** Notes the values that the command masked, and resumes workflow commands if it left them stopped. */
export function heedWorkflowCommands(output: Output, host: Host): void {
  const stopTokens = new Set<string>()
  for (const line of matchingLines(output, HEEDED_COMMAND)) {
    const [, name, value, oldName, oldValue] = COMMAND.exec(line) ?? []
    const text = (value ?? oldValue ?? '').replaceAll('%0D', '\r').replaceAll('%0A', '\n').replaceAll('%25', '%')
    const command = (name ?? oldName)?.toLowerCase()
    if (command === 'add-mask') host.masked.add(text)
    if (command === 'stop-commands') stopTokens.add(text)
  }
  // Where commands are already running, the runner takes a token for plain text.
  if (host.env.GITHUB_ACTIONS)
    for (const token of stopTokens) if (/^[\w-]{8,}$/.test(token)) host.echo.stdout.write(`\n::${token}::\n`)
}

/** Commands that would annotate the job, or reach its later steps. Masks are still obeyed, which `stop-commands` would prevent. */
const LASTING_COMMAND = /(?:::|##\[)(error|warning|notice|set-output|set-env|save-state|add-path)\b/gi
/** What may be the start of one, when a chunk ends in the middle of it. */
const OPEN_END = /(?:(?:::|##\[)[a-z-]{0,10}|:|##?)$/i

/** Passes output on with those commands turned into plain text. End it to pass on the last few bytes. */
export function withoutCommands(echo: Writable): Writable {
  let held = ''
  const pass = (text: string, done: () => void): void => {
    echo.write(text.replace(LASTING_COMMAND, '($1)'), 'latin1', () => done())
  }
  return new Writable({
    write(chunk: Buffer, _, done): void {
      const text = held + chunk.toString('latin1')
      held = OPEN_END.exec(text.slice(-16))?.[0] ?? ''
      pass(text.slice(0, text.length - held.length), done)
    },
    final: done => pass(held, done),
  })
}
