const EXCEPTION_CLASS = /^\s*[A-Z][\w:]*:$/

/** After its quoted source, RSpec names the class of an exception. It names none for an expectation. */
export function rspecLines(lines: string[]): string[] | undefined {
  const source = lines.findIndex(line => line.trimStart().startsWith('Failure/Error:'))
  if (source < 0) return undefined
  const rest = lines.slice(source + 1)
  const start = rest.findIndex(line => EXCEPTION_CLASS.test(line))
  if (start < 0 || lines.some(line => /Got \d+ failures?/.test(line))) return []
  const [name = '', message = '', ...more] = rest.slice(start)
  return [`${name} ${message.trim()}`, ...more.filter(line => !line.includes('Failure/Error:'))]
}
