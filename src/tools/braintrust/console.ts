import type { Counters, Finding } from '../../model/observation.js'
import { endedRun, type ConsoleReader } from '../../read/console/reader.js'
import { unnamed, endedBy, unscored, type ReadCase } from '../../read/reading.js'
import { lines, shows } from '../../text/output.js'
import { FORMAT, metricCounter, scoreCounter } from './summary.js'

const BOX = /^╭ Experiment summary /
const FIGURE = /^│ ◯ (?<name>.+?) +\$?(?<digits>\d[\d.]*)(?<unit>%|[a-z]*) /
const THROWN = /^Evaluator (?<name>.+) failed with (?<count>\d+) errors?\. This evaluation/
const SCORER_THREW = /Found exceptions for the following scorers: /
const HINT =
  'Braintrust does not print why a case threw. Add `--jsonl`, so that an outage shows as blind with its cause.'

/** The box of means that `braintrust eval` prints for each evaluator. It lists no case, so only `assert` can pass it. */
export const braintrustConsole: ConsoleReader = {
  // Without its `^`, both are literals, which are quick to find.
  signature: new RegExp(`${BOX.source.slice(1)}|${SCORER_THREW.source}`),
  read(output) {
    const boxes: Counters[] = []
    const findings: Finding[] = []
    const thrown: { suite: string; count: number }[] = []
    for (const { text } of lines(output)) {
      if (BOX.test(text)) boxes.push({})
      const { name = '', digits, unit } = FIGURE.exec(text)?.groups ?? {}
      const counter =
        unit === '%' ? scoreCounter(name, Number(`${digits ?? ''}e-2`)) : metricCounter(name, Number(digits))
      if (digits) Object.assign(boxes.at(-1) ?? {}, counter)
      const failed = THROWN.exec(text)?.groups
      if (failed) thrown.push({ suite: failed.name ?? '', count: Number(failed.count) })
      // The mean leaves out the cases whose scorer threw.
      if (SCORER_THREW.test(text) && findings.length === 0) findings.push({ reason: 'no-score', evidence: text.trim() })
    }
    const printsErrors = shows(output, /^ {2}error: /)
    const caseOf = (suite: string): ReadCase =>
      printsErrors ? endedBy({ name: '', suite }, undefined) : unscored({ name: '', suite }, 'The task threw')
    // With `--jsonl` there is no box, and each case that threw is a row.
    const cases = boxes.length > 0 ? thrown.flatMap(({ suite, count }) => unnamed(count, caseOf(suite))) : []
    const run = endedRun(FORMAT, [], { mayBeLog: false })
    const [first, ...others] = boxes
    const hints = cases.length > 0 && !printsErrors ? [HINT] : []
    return [{ ...run, cases, findings, hints, counters: first }, ...others.map(counters => ({ ...run, counters }))]
  },
}
