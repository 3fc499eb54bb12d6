import { chained } from '../unittest/error-text.js'

const E_LINE = /^E(?: {3}|$)/
/** pytest leaves an exception group in Python's own form, where frames are indented past the bar. */
const GROUP = '+ Exception Group Traceback'
const GROUP_MEMBER = /^ +\| (?=[\w.]+(?::|$))/

/** pytest quotes source, docstrings and arguments. Only its `E` lines state the error. */
export function pytestLines(lines: string[]): string[] | undefined {
  if (!lines.some(line => E_LINE.test(line) || line.includes(GROUP))) return undefined
  return chained(lines, line => {
    const mark = E_LINE.exec(line) ?? GROUP_MEMBER.exec(line)
    return mark ? line.slice(mark[0].length) : undefined
  })
}
