import { Writable } from 'node:stream'
import type { Host } from '../model/host.js'
import { matchingLines, type Output } from '../text/output.js'

const COMMAND = /^\s*::([^:]+)::(.*)$|##\[([\w-]+)\](.*)$/

/** Notes the values that the command masked, and resumes workflow commands if it left them stopped. */
export function heedWorkflowCommands(output: Output, host: Host): void {
  const stopTokens = new Set<string>()
  for (const line of matchingLines(output, /(?:::|\[)(?:add-mask|stop-commands)/i)) {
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

/** Passes output on with its annotations turned into plain text. Masks are still obeyed, which `stop-commands` would prevent. */
export const withoutAnnotations = (echo: Writable): Writable =>
  new Writable({
    write(chunk: Buffer, _, done): void {
      const plain = chunk.toString('latin1').replace(/(?:::|##\[)(error|warning|notice)\b/g, '($1)')
      echo.write(plain, 'latin1', () => {
        done()
      })
    },
  })
