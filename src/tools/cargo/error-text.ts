const PANIC = /^\s*thread '.*? panicked at (?:\S+:\d+:\d+:?)?/

/** By convention, `expect` says what should have happened, before the error that it was given. */
const EXPECT_MESSAGE = /^[^:]*\bshould\b[^:]*: (?=[\w:]+(?: \{|\())/

/** What a test printed before it panicked is its log. */
export function rustLines(lines: string[]): string[] | undefined {
  const start = lines.findIndex(line => PANIC.test(line))
  if (start < 0) return undefined
  return lines.slice(start).map(line => line.replace(PANIC, '').replace(EXPECT_MESSAGE, ''))
}
