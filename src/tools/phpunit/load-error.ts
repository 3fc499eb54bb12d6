import { ErrorLines } from '../../read/console/error-lines.js'
import { endedRun, type ConsoleRun } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { placeIn, notBuilt } from '../../read/reading.js'
import { lines, shows, type Line, type Output } from '../../text/output.js'

/** Up to version 9 PHP itself reports a test file that does not load, before PHPUnit has printed anything. */
const PHP_FATAL = /^(?:PHP )?(?:Fatal|Parse) error: +/
const OWN_REPORT = /^(?:An error occurred inside PHPUnit|Error in bootstrap script: |Cannot open bootstrap script )/
const LOADER_FRAME = /^#\d+ .*(?:(?:File|TestSuite|Bootstrap)Loader\.php|loadBootstrapScript)/
const PLACE = /(?: in|^Location:) (\S+\.php)(?::| on line )(\d+)$/m

export const LOAD_ERROR = new RegExp(`${PHP_FATAL.source}|${OWN_REPORT.source}`)

/** PHP may print the error to both pipes, and the first stops PHPUnit, so there is at most one. */
export function loadError(output: Output): ConsoleRun | undefined {
  if (!shows(output, LOAD_ERROR)) return undefined
  let start: Line | undefined
  let error = new ErrorLines()
  for (const line of lines(output)) {
    const { text } = line
    if (LOAD_ERROR.test(text)) {
      start = line
      error = new ErrorLines()
    }
    if (line.pipe !== start?.pipe) continue
    if (!/^(?:#\d+ |Stack trace:|An error occurred inside)/.test(text)) error.add(text.replace(PHP_FATAL, ''))
    if (LOADER_FRAME.test(text) || text.startsWith('Cannot open bootstrap')) return notLoaded(start, line, error)
  }
  return undefined
}

function notLoaded(start: Line, end: Line, { error }: ErrorLines): ConsoleRun {
  const place = placeIn(error.trace, PLACE)
  const message = error.message.replace(/^Message: +/, '')
  const cases = [notBuilt(place.file ?? 'bootstrap', { ...error, message, ...place })]
  return endedRun('PHPUnit', [{ ...spanOf(start), last: end.number }], { cases, exitCodes: { failure: [2, 255] } })
}
