import { groupBy } from '../../model/group-by.js'
import { endedRun, type ConsoleReader, type ConsoleRun } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { notBuilt, placeAt } from '../../read/reading.js'
import { lines, type Line } from '../../text/output.js'

/** A compiler's, NuGet's or the SDK's. MSBuild's own 4181 and 6006 only repeat that tests failed. */
const ERROR =
  /^(\S[^\n(]*?)(?:\((\d+)[\d,]*\))? ?: error ((?:CS|FS|BC|NU|NETSDK|MSB(?!4181|6006))\d{4,5}: .*?)(?: \[([^[\]\n]+proj)[^[\]\n]*\])?$/
const KEPT_ERRORS = 20

interface BuildError {
  line: Line
  match: RegExpExecArray
}

/** The build that `dotnet test` starts with: one case for each project that did not restore or compile. */
export const msbuild: ConsoleReader = {
  signature: /: error (?:CS|FS|BC|NU|NETSDK|MSB)\d{4}/,
  read(output) {
    // MSBuild prints each error twice.
    const errors = new Map<string, BuildError>()
    for (const line of lines(output)) {
      const match = errors.size < KEPT_ERRORS && line.text.includes(': error ') && ERROR.exec(line.text)
      if (match && !errors.has(line.text) && (match[4] || /(?:proj|slnx?|^MSBUILD)$/.test(match[1] ?? ''))) {
        errors.set(line.text, { line, match })
      }
    }
    return [...groupBy(errors.values(), ({ match }) => match[4] ?? match[1] ?? '')].map(runOf)
  },
}

function runOf([project, errors]: [string, BuildError[]]): ConsoleRun {
  const [, file, line, message = ''] = errors[0]?.match ?? []
  const name = project.split(/[\\/]/).at(-1) ?? project
  const trace = errors.map(({ line }) => line.text).join('\n')
  const cases = [notBuilt(name, { message, trace, ...(line && placeAt(file, line)) })]
  const spans = errors.map(({ line }) => spanOf(line))
  return endedRun('dotnet build', spans, { cases })
}
