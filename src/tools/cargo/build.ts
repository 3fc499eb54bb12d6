import { ErrorLines } from '../../read/console/error-lines.js'
import { lines, type Output } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'

const GAVE_UP =
  /^error: (?:could not compile|failed to (?:run custom build command for|get|download|select a version for(?: the requirement)?)) `([^`\s]+)/
const DIAGNOSTIC = /^error(?:\[E\d+\])?: /
const PLACE = /^ *--> (.+):(\d+):\d+$/m
/** The quoted source, in which no cause may be sought. */
const SOURCE = /^ *\d* \|/

interface UnbuiltCrate {
  crate: string
  first: number
  last: number
  error: ErrorLines
}

function readPipe(output: Output, pipe: 'stdout' | 'stderr'): ConsoleRun[] {
  const failures = new Map<string, UnbuiltCrate>()
  let unconfirmed: string[] = []
  let diagnostic: Omit<UnbuiltCrate, 'crate'> | undefined
  let open: ErrorLines | undefined
  for (const { text, number } of lines(output, [pipe])) {
    const crate = GAVE_UP.exec(text)?.[1]
    if (crate) {
      const isOwnCause = !diagnostic || !text.includes('could not compile')
      open = isOwnCause ? new ErrorLines() : undefined
      if (!failures.has(crate)) {
        failures.set(crate, {
          crate,
          first: diagnostic?.first ?? number,
          last: number,
          error: open ?? diagnostic?.error ?? new ErrorLines(),
        })
        unconfirmed.push(crate)
      }
      diagnostic = undefined
    } else if (!diagnostic && DIAGNOSTIC.test(text) && !text.startsWith('error: test failed')) {
      diagnostic = { first: number, last: number, error: (open = new ErrorLines()) }
    } else if (/^ +Finished /.test(text)) {
      unconfirmed = []
      diagnostic = open = undefined
    } else if (/^ +(?:Running|Doc-tests) /.test(text)) {
      // Cargo went on to the next binary of the same build, so a test had printed those errors.
      for (const logged of unconfirmed.splice(0)) failures.delete(logged)
      diagnostic = open = undefined
    } else if (/^\S/.test(text) && !text.startsWith('Caused by:')) {
      if (!SOURCE.test(text)) open = undefined
    }
    if (!SOURCE.test(text)) open?.add(text)
  }
  if (failures.size === 0) return []
  return [
    {
      format: 'cargo',
      cases: Array.from(failures.values(), ({ crate, error }) => {
        const [, file, line] = PLACE.exec(error.text) ?? []
        const place = file && { file, line: Number(line) }
        return {
          outcome: 'blind',
          reason: 'not-built',
          name: crate,
          suite: crate,
          whole: true,
          ...error.error,
          ...place,
        }
      }),
      finished: true,
      spans: Array.from(failures.values(), ({ first, last }) => ({ pipe, first, last })),
      exitCodes: { failure: [101] },
    },
  ]
}

/** A crate that did not build, under `cargo test` and nextest alike. */
export const cargoBuild: ConsoleReader = {
  signature: GAVE_UP,
  read: output => [...readPipe(output, 'stdout'), ...readPipe(output, 'stderr')],
}
