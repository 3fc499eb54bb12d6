import { ErrorLines } from '../../read/console/error-lines.js'
import {
  anyOf,
  endedRun,
  onEachPipe,
  type ConsoleReader,
  type ConsoleRun,
  type Span,
} from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { notBuilt, placeIn } from '../../read/reading.js'
import type { Line } from '../../text/output.js'

const GAVE_UP =
  /^error: (?:could not compile|failed to (?:parse manifest at|load manifest for (?:workspace member|dependency)|run custom build command for|get|download|select a version for(?: the requirement)?)) `([^`\s]+)/
/** Cargo adds no last word to an error in a manifest's syntax. */
const IN_MANIFEST = /^ {1,6}--> (\S*Cargo\.toml):\d/
const DIAGNOSTIC = /^error(?:\[E\d+\])?: /
const PLACE = /^ *--> (.+):(\d+):\d+$/m
/** The quoted source, in which no cause may be sought. */
const SOURCE = /^ *\d* \|/

interface CrateError {
  span: Span
  error: ErrorLines
}

function runsOf(lines: Iterable<Line>): ConsoleRun[] {
  const failures = new Map<string, CrateError>()
  let unconfirmed: string[] = []
  let diagnostic: CrateError | undefined
  let open: ErrorLines | undefined
  for (const line of lines) {
    const { text } = line
    const manifest = diagnostic?.span.first === line.number - 1 ? IN_MANIFEST.exec(text)?.[1] : undefined
    const crate = manifest ?? GAVE_UP.exec(text)?.[1]
    if (manifest) open?.add(text)
    if (crate) {
      const isOwnCause = !manifest && (!diagnostic || !text.includes('could not compile'))
      open = isOwnCause ? new ErrorLines() : undefined
      if (!failures.has(crate)) {
        const span = { ...(diagnostic?.span ?? spanOf(line)), last: line.number }
        failures.set(crate, { span, error: open ?? diagnostic?.error ?? new ErrorLines() })
        unconfirmed.push(crate)
      }
      diagnostic = undefined
    } else if (!diagnostic && DIAGNOSTIC.test(text) && !text.startsWith('error: test failed')) {
      diagnostic = { span: spanOf(line), error: (open = new ErrorLines()) }
    } else if (/^ +Finished /.test(text)) {
      unconfirmed = []
      diagnostic = open = undefined
    } else if (/^ +(?:Running|Doc-tests) /.test(text)) {
      // Cargo went on to the next binary of the same build, so a test had printed those errors.
      for (const logged of unconfirmed.splice(0)) failures.delete(logged)
      diagnostic = open = undefined
    } else if (/^\S/.test(text) && !text.startsWith('Caused by:') && !SOURCE.test(text)) {
      open = undefined
    }
    if (!SOURCE.test(text)) open?.add(text)
  }
  const cases = [...failures].map(([crate, { error }]) =>
    notBuilt(crate, { ...error.error, ...placeIn(error.text, PLACE) }),
  )
  const spans = [...failures.values()].map(({ span }) => span)
  return cases.length ? [endedRun('cargo', spans, { cases, exitCodes: { failure: [101] } })] : []
}

/** A crate that did not build, under `cargo test` and nextest alike. */
export const cargoBuild: ConsoleReader = { signature: anyOf(GAVE_UP, IN_MANIFEST), read: onEachPipe(runsOf) }
