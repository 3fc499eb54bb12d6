const FAILED_COMMAND = /^[#\s]*`(.*)' failed(?: with status \d+)?$/
const CHECK = /^(?:\[|\(\(|!|test |false|assert|refute|fail )|\b(?:grep|diff|cmp) /

/** Bats quotes the command that failed, then all that the test printed. The command's own words come last. */
export function batsLines(lines: string[]): string[] | undefined {
  const at = lines.findIndex(line => FAILED_COMMAND.test(line))
  if (at < 0) return undefined
  if (CHECK.test((lines[at] as string).replace(FAILED_COMMAND, '$1'))) return []
  const printed = lines.slice(at + 1).map(line => line.replace(/^\s*#/, ''))
  // psql and its like indent a hint below their error.
  const last = printed.findLastIndex(line => /^ ?\S/.test(line))
  return printed.slice(Math.max(last, 0))
}
