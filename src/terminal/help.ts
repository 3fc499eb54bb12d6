import { FLAGS, SWITCHES } from './arguments.js'

const WIDTH = 100
const INDENT = ' '.repeat(6)

const wrapped = (text: string): string =>
  (text.replaceAll('`', '').match(new RegExp(`\\S.{0,${WIDTH - INDENT.length - 1}}(?=\\s|$)`, 'g')) ?? [])
    .map(line => INDENT + line)
    .join('\n')

export const help = (): string => `Runs a test or eval command and says pass, fail or blind.

Usage:
  measured-gate [flags] -- COMMAND [ARGUMENTS]
  measured-gate [flags] --reports GLOB

Example:
  measured-gate --reports report.xml -- pytest --junitxml=report.xml

Flags (one marked ... may be repeated):
${FLAGS.map(([name, { value = '', list, about, default: usual }]) => `  --${name} ${value}${list ? ' ...' : ''}\n${wrapped(usual ? `${about} Default: ${usual}.` : about)}`).join('\n')}
${Object.entries(SWITCHES)
  .map(([name, about]) => `  --${name}\n${wrapped(about)}`)
  .join('\n')}

Exit codes: 0 pass, 1 fail, 2 blind, 64 a wrong setting.
`
