import { LIMITS } from '../../model/limits.js'
import { Unreadable } from '../../model/unreadable.js'
import { matchingLines, type Output } from '../../text/output.js'
import { outsideRuns } from '../console/outside-runs.js'
import { unreadableRun, type ConsoleRun } from '../console/reader.js'
import type { Script } from '../console/script.js'
import type { Reading, ReadOptions } from '../reading.js'
import { CONTROL_ARM_HINT } from './control-arm.js'
import { areWanted } from './counters.js'
import { closesInFailure, isClearlyHarness } from './lines/beside-runner.js'
import { describedLines } from './lines/described.js'
import { evidenceIn } from './lines/evidence.js'
import { harnessOf } from './lines/harness.js'
import { OPENS_JSON, scan, type Scanned } from './lines/scan.js'
import { countOutcomes } from './tally.js'

const FORMAT = 'home-made output'

type ScriptReading = Reading & Pick<ConsoleRun, 'mayBeLog'> & { hasOnlyCounters?: true }

/** What a script of the project's own printed: result lines, totals, JSON and counters. */
export async function readHomeMadeConsole(
  output: Output,
  options: ReadOptions,
  knownRuns: ConsoleRun[],
  script: Script,
): Promise<ConsoleRun[]> {
  try {
    // A script need not print a summary, so only its own lines can show that it stopped early.
    return (await readingsIn(output, options, knownRuns, script)).map(reading => ({
      ...reading,
      finished: true,
      spans: [],
    }))
  } catch (error) {
    return [{ ...unreadableRun(FORMAT, 'The output could not be read', error), homeMade: true }]
  }
}

async function readingsIn(
  output: Output,
  options: ReadOptions,
  knownRuns: ConsoleRun[],
  script: Script,
): Promise<ScriptReading[]> {
  // A build tool that only reports its exit, such as make, runs no tests of its own.
  const runners = knownRuns.filter(({ cases, spans }) => cases.length + spans.length > 0)
  const scanned = scan(output, runners, options)
  const lines = readingOfLines(scanned, output, runners, options, script)
  const wanted = { ...options, keepsFigures: runners.length === 0 && lines.cases.length === 0 }
  const printed = await documentsOf(scanned, output, wanted)
  const areOutside =
    runners.length > 0 &&
    printed.some(showsTrouble) &&
    jsonOpenings(outsideRuns(output, runners)) === jsonOpenings(output)
  const documents = printed.map(reading => besideRunners(reading, runners, areOutside))
  const saysSomething = ({ cases, findings = [], counters = {}, homeMade }: Reading): boolean =>
    cases.length + findings.length > 0 || !homeMade || areWanted(counters, wanted)

  // A known tool's JSON stands for the run, and the lines add only a failure that it lacks.
  if (!options.linePattern && documents.some(({ homeMade, cases }) => !homeMade && cases.length > 0)) {
    const addsFailure = showsTrouble(lines) && !documents.some(showsTrouble)
    return [...documents, addsFailure ? lines : countersOnly(lines)].filter(saysSomething)
  }
  // Lines and JSON tell of the same run, so the one that knows more stands for both.
  if (!options.linePattern && knowsMore(documents, lines))
    return [...documents, countersOnly(lines)].filter(saysSomething)
  const others = documents
    .map(reading => (reading.cases.length > 0 ? countersOnly(reading) : reading))
    .filter(saysSomething)
  return !lines.hasOnlyCounters || saysSomething(lines) ? [...others, lines] : others
}

function readingOfLines(
  scanned: Scanned,
  output: Output,
  runners: ConsoleRun[],
  options: ReadOptions,
  script: Script,
): ScriptReading {
  const { linePattern } = options
  const tails = runners.length > 0 ? {} : scanned.tails
  const evidence = linePattern
    ? describedLines(output, linePattern)
    : evidenceIn(scanned.results, tails, scanned.loaded.toRun)
  const { counters, percentages } = scanned.counters.figures
  const harness = harnessOf(evidence, { counters: linePattern ? {} : counters, percentages })
  const reading: Reading = {
    ...harness,
    format: FORMAT,
    cases: harness?.cases ?? [],
    counters: { ...harness?.counters, ...counters },
    percentages,
    homeMade: true,
    ...(evidence.controlCases ? { deselected: evidence.controlCases, hints: [CONTROL_ARM_HINT] } : {}),
  }
  if (!harness) return countersOnly(reading)
  if (linePattern) return { ...reading, detail: 'line-pattern', mayBeLog: false }
  const isHarness = isClearlyHarness(evidence) || (!runners.some(isRed) && closesInFailure(evidence))
  const mayBeLog = !isHarness || runners.some(run => ranAlone(run, script))
  return runners.length === 0 || !mayBeLog ? { ...reading, mayBeLog } : perhapsLog({ ...reading, counters }, runners)
}

/** Where the script calls nothing but a runner, all else is what its tests printed. */
const ranAlone = ({ tool, cases, ranScripts }: ConsoleRun, script: Script): boolean =>
  cases.length > 0 &&
  !ranScripts &&
  [tool?.calls?.program, tool?.calls?.testFile].some(call => call && script.callsOnly(call))

async function documentsOf(scanned: Scanned, output: Output, options: ReadOptions): Promise<Reading[]> {
  const { jsonPipes, jsonSaysResult } = scanned
  const readings: Reading[][] = []
  for (const pipe of jsonPipes) {
    if (pipe === 'stderr' && !jsonSaysResult) continue
    if (jsonSaysResult && !output[pipe].raw)
      throw new Unreadable(`it holds results as JSON, and ${pipe} is past the limit of ${LIMITS.reportBytes} bytes`)
    const { readPrintedJson } = await import('./printed/read-printed.js')
    readings.push(await readPrintedJson(output, pipe, options))
  }
  const [first = [], second = []] = readings
  return first.concat(second.filter(reading => !first.some(other => countsAlike(reading, other))))
}

const jsonOpenings = (output: Output): number => [...matchingLines(output, OPENS_JSON)].length

/** A known runner's own JSON repeats its console, and a test may log a row or two. */
function besideRunners(reading: Reading, runners: ConsoleRun[], isOutside: boolean): ScriptReading {
  const isScripts = isOutside && showsTrouble(reading) && !runners.some(isRed)
  const mayBeLog = reading.homeMade === true && !isScripts && reading.cases.filter(({ name }) => name).length < 3
  if (runners.length === 0) return { ...reading, mayBeLog }
  const isOwnRun = reading.homeMade ? !mayBeLog : showsTrouble(reading) && !runners.some(isRed)
  return isOwnRun ? { ...reading, mayBeLog } : perhapsLog(reading, runners)
}

/** What a test could have logged adds no pass, and no failure to a run that has its own. Any other failure is handed on. */
const perhapsLog = (reading: Reading, runners: ConsoleRun[]): ScriptReading =>
  showsTrouble(reading) && !runners.some(isRed) ? { ...reading, mayBeLog: true } : countersOnly(reading)

const showsTrouble = ({ cases, findings = [] }: Reading): boolean =>
  findings.some(({ reason }) => reason === 'incomplete' || reason === 'no-score') ||
  cases.some(({ outcome, score }) => outcome === 'failed' || outcome === 'blind' || (outcome === 'scored' && !score))

/** A lone line, or a run inside another, may itself turn out to be a log. */
const isRed = (run: ConsoleRun): boolean =>
  (showsTrouble(run) || Boolean(run.findings?.length)) &&
  !run.within &&
  !run.mayBeLog &&
  run.spans.some(({ first, last }) => last > first)

const countsAlike = (one: Reading, other: Reading): boolean =>
  JSON.stringify(countOutcomes(one.cases)) === JSON.stringify(countOutcomes(other.cases))

function countersOnly({ format, counters, percentages }: Reading): ScriptReading {
  return { format, cases: [], counters, percentages, detail: 'counters only', homeMade: true, hasOnlyCounters: true }
}

function knowsMore(documents: Reading[], lines: Reading): boolean {
  const cases = documents.flatMap(reading => reading.cases)
  const [inJson, inLines] = [countOutcomes(cases), countOutcomes(lines.cases)]
  const amissInJson = inJson.failed + inJson.blind + inJson.scored
  if (cases.length === 0 || ((inLines.failed > 0 || lines.findings?.length) && amissInJson === 0)) return false
  if (inLines.failed === 0 && amissInJson > 0) return true
  const isNamed = cases.some(({ name }) => name)
  return cases.length > lines.cases.length || (cases.length === lines.cases.length && isNamed)
}
