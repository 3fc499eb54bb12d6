import { lines } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun } from '../console/reader.js'
import { spanOf } from '../console/span.js'

const NONE_AFFECTED = Object.entries({
  Turborepo: /^ ?(?:WARNING +)?No tasks were executed as part of this run/,
  Nx: /^ >? *NX {2,3}No (?:tasks were run|projects with .* were run)/,
  Lerna: /^lerna \w+ (?:run )?No packages found with the lifecycle script/,
  pnpm: /^(?:No projects matched the filters|None of the selected packages has a )/,
})

/** These tools exit 0 when their filter, or the change, selects no project. */
export const nothingSelected: ConsoleReader = {
  signature: new RegExp(NONE_AFFECTED.map(([, { source }]) => source).join('|')),
  read: output => {
    const runs: ConsoleRun[] = []
    for (const line of lines(output)) {
      const [format] = NONE_AFFECTED.find(([, pattern]) => pattern.test(line.text)) ?? []
      const findings = [{ reason: 'nothing-selected' as const, evidence: line.text.trim() }]
      if (format) runs.push({ format, cases: [], finished: true, spans: [spanOf(line)], findings })
    }
    return runs
  },
}
