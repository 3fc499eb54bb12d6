import { EXPECTATION, isAssertion } from '../../classify/real-failure.js'

const ENTRY = /^\s*(?:[\w./-]+\.go:\d+:(?: |$)|panic: |fatal error: )/
const indentOf = (line: string): number => line.search(/\S/)

/** testify's NoError, and the usual ways to say by hand that no error was wanted. */
const TESTIFY_NO_ERROR = /Received unexpected error:\n([^]*?)(?:\n\s*(?:Test|Messages):|$)/
const WANTED_NO_ERROR =
  /(?:, )?\b(?:expected|want(?:ed)?) (?:no err(?:or)?|nil(?: error)?|success)\b|, wantErr (?:= )?false/gi

/** No log of progress is worded so. */
const COMPLAINT = /\b(?:wrong|incorrect|unexpected|differs?|(?:does not|doesn't) (?:match|equal|contain))\b/i

/**
 * A transcript does not tell `t.Log` from `t.Fatal`. The last entry is taken as the error,
 * and an earlier one is kept only if it reads like a failed check.
 */
export function goLines(lines: string[]): string[] | undefined {
  const entries: string[] = []
  let indent = Infinity
  for (const line of lines) {
    if (ENTRY.test(line)) {
      entries.push(line.replace(ENTRY, ''))
      indent = indentOf(line)
    } else if (indentOf(line) > indent) {
      entries.push(`${entries.pop() as string}\n${line.trim()}`)
    } else {
      indent = Infinity
    }
  }
  const errors = entries.map(entry => (TESTIFY_NO_ERROR.exec(entry)?.[1] ?? entry).replace(WANTED_NO_ERROR, ''))
  const check = errors.find(
    error => EXPECTATION.test(error) || COMPLAINT.test(error) || error.split('\n').some(isAssertion),
  )
  return (check ?? errors.at(-1))?.split('\n')
}
