import type { Output } from '../../text/output.js'
import type { ConsoleRun } from '../console/reader.js'
import { Unreadable } from '../../model/unreadable.js'
import type { Reading, ReadOptions } from '../reading.js'
import { areWanted } from './counters.js'
import { isClearlyHarness } from './lines/beside-runner.js'
import { describedLines } from './lines/described.js'
import { evidenceIn } from './lines/evidence.js'
import { harnessOf } from './lines/harness.js'
import { scan } from './lines/scan.js'
import { countOutcomes } from './tally.js'

const FORMAT = 'home-made output'

/** What a script of the project's own printed: result lines, totals, JSON and counters. */
export async function readHomeMadeConsole(
  output: Output,
  options: ReadOptions,
  knownRuns: ConsoleRun[],
): Promise<ConsoleRun[]> {
  let readings: Reading[]
  try {
    readings = await readingsIn(output, options, knownRuns)
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    const evidence = `The output could not be read: ${error.message}`
    readings = [{ format: FORMAT, cases: [], findings: [{ reason: 'unreadable-report', evidence }], homeMade: true }]
  }
  // A script need not print a summary, so only its own plan or total can show that it stopped early.
  return readings.map(reading => ({ ...reading, finished: true, spans: [] }))
}

async function readingsIn(output: Output, options: ReadOptions, knownRuns: ConsoleRun[]): Promise<Reading[]> {
  // A build tool that only reports its exit, such as make, runs no tests of its own.
  const runners = knownRuns.filter(({ cases, spans }) => cases.length + spans.length > 0)
  const { results, counters, hasJson } = scan(output, runners, options)
  const { linePattern } = options
  const evidence = linePattern ? describedLines(output, linePattern) : evidenceIn(results)
  const harness = runners.length === 0 || linePattern || isClearlyHarness(evidence) ? harnessOf(evidence) : undefined
  const lines: Reading = {
    format: FORMAT,
    cases: harness?.cases ?? [],
    findings: harness?.findings,
    counters: { ...harness?.counters, ...counters },
    detail: harness && linePattern ? 'line-pattern' : (harness?.detail ?? 'counters only'),
    homeMade: true,
  }
  const documents = hasJson ? await documentsBeside(runners, output, options) : []
  const saysSomething = ({ cases, findings = [], counters = {}, homeMade }: Reading): boolean =>
    cases.length + findings.length > 0 || !homeMade || areWanted(counters, options)

  // Lines and JSON tell of the same run, so the one that knows more stands for both.
  if (!linePattern && knowsMore(documents, lines)) return [...documents, countersOnly(lines)].filter(saysSomething)
  const others = documents
    .map(reading => (reading.cases.length > 0 ? countersOnly(reading) : reading))
    .filter(saysSomething)
  return harness || saysSomething(lines) ? [...others, lines] : others
}

async function documentsBeside(runners: ConsoleRun[], output: Output, options: ReadOptions): Promise<Reading[]> {
  const { readPrintedJson } = await import('./printed-json.js')
  // A known runner's own JSON repeats its console, and a test may log a row or two.
  const isOwnRun = ({ homeMade, cases }: Reading): boolean =>
    runners.length === 0 || (homeMade === true && cases.filter(({ name }) => name).length > 2)
  return (await readPrintedJson(output.stdout, options)).map(reading =>
    isOwnRun(reading) ? reading : countersOnly(reading),
  )
}

const countersOnly = ({ format, counters }: Reading): Reading => ({
  format,
  cases: [],
  counters,
  detail: 'counters only',
  homeMade: true,
})

function knowsMore(documents: Reading[], lines: Reading): boolean {
  if (documents.some(({ homeMade }) => !homeMade)) return true
  const cases = documents.flatMap(reading => reading.cases)
  const [inJson, inLines] = [countOutcomes(cases), countOutcomes(lines.cases)]
  const amissInJson = inJson.failed + inJson.blind + inJson.scored
  if (cases.length === 0 || ((inLines.failed > 0 || lines.findings?.length) && amissInJson === 0)) return false
  if (inLines.failed === 0 && amissInJson > 0) return true
  const isNamed = cases.some(({ name }) => name)
  return cases.length > lines.cases.length || (cases.length === lines.cases.length && isNamed)
}
