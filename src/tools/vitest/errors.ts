import { ErrorLines } from '../../read/console/error-lines.js'
import { lines, type Output } from '../../text/output.js'
import type { Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'

/** A test file, after the label of its project if it has one. */
export const FILE = String.raw`(?:\|[^|]+\| +| \S+(?: \(\w+\))? {2})?(\S.*?\.(?:[cm]?[jt]sx?|vue|svelte))`
const FAIL = new RegExp(String.raw`^ FAIL {2}${FILE}(?::\d+)?(?: \[ .* \]| > (.*))$`)
/** Rules within an error, and the lines of stdout that land in it where a tool merges the pipes. */
const NO_PART = /^(?:⎯|::error | Test Files {2}| {6}Tests {2}| {3}Start at {2}| {3}Duration {2})/

export interface ErrorSection {
  kind: 'Suites' | 'Tests'
  span: Span
  /** `name` is absent for a whole file. */
  errors: { file: string; name?: string; lines: ErrorLines }[]
}

/** The `Failed Suites` and `Failed Tests` sections of every run, in order. They go to stderr, apart from the summary. */
export function errorSections(output: Output): ErrorSection[] {
  const sections: ErrorSection[] = []
  let section: ErrorSection | undefined
  let error: ErrorLines | undefined
  let afterTitle = false
  for (const line of lines(output)) {
    const { text } = line
    const kind = /^⎯+ Failed (Suites|Tests) \d+ ⎯/.exec(text)?.[1]
    if (kind) sections.push((section = { kind: kind as ErrorSection['kind'], span: spanOf(line), errors: [] }))
    if (section?.span.pipe !== line.pipe) continue
    const [, file, name] = FAIL.exec(text) ?? []
    if (file) {
      // Tests that ended in the same error are listed together above it.
      if (!afterTitle || !error) error = new ErrorLines()
      section.errors.push({ file, name, lines: error })
    } else if (/^⎯+\[\d+\/\d+\]⎯/.test(text)) {
      error = undefined
      section.span.last = line.number
    } else if (!NO_PART.test(text)) {
      error?.add(text)
    }
    afterTitle = file !== undefined
  }
  return sections
}
