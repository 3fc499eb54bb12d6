import { groupBy } from '../model/group-by.js'
import { casesOf } from '../model/observation.js'
import type { ConsoleRun } from '../read/console/reader.js'
import { Script } from '../read/console/script.js'
import type { Report } from '../read/contents.js'
import type { ReadCase } from '../read/reading.js'
import { CaseIndex, ofKind, isError } from './case-index.js'

/** The runs that are not counted because a test, or a runner around them, printed them. Each comes with the reason. */
export function logsAmong(runs: ConsoleRun[], reports: Report[], script: Script): Map<ConsoleRun, string> {
  const logs = new Map<ConsoleRun, string>()
  const indexes = new Map<ConsoleRun, CaseIndex>()
  const isRetold = ({ cases }: ConsoleRun, outer: ConsoleRun): boolean => {
    const errors = indexes.get(outer) ?? new CaseIndex(ofKind(outer.cases, 'error'))
    indexes.set(outer, errors)
    return ofKind(cases, 'error').some(found => (found.name ? errors.knows(found) : outer.cases.some(isError)))
  }
  const isCalled = calledAndUnheard(runs, reports, script)
  for (const run of runs) {
    const { within } = run
    if (!within || cameBefore(run, within) || (!within.hasOpening && isCalled(run))) continue
    if (!(isRed(run) && mayBeBeside(run, within, script) && !isRetold(run, within)))
      logs.set(run, `part of the output of ${within.format}, which is what counts`)
  }

  const outermost = runs.filter(run => !logs.has(run))
  const real = outermost.filter(run => run.finished && !run.homeMade && run.cases.length > 0 && !isFragment(run))
  const fragments = outermost.filter(run => isFragment(run) && (!run.homeMade || real.length > 0))
  const reported = casesOf(reports.map(({ reading }) => reading))
  if (!fragments.length || !(real.length || reported.length) || script.hidesExits) return logs

  const index = new CaseIndex(reported)
  for (const run of fragments) {
    const isOutside = real.length > 0 && real.every(other => wasClosed(other, run))
    if (!isOutside && !isCalled(run) && !run.cases.some(found => index.knows(found)))
      logs.set(run, "a lone line, taken for a test's log and not counted")
  }
  return logs
}

/** `| tail -1` leaves one line of a runner that the script calls. With nothing else of that runner, the line is its run. */
function calledAndUnheard(runs: ConsoleRun[], reports: Report[], script: Script): (run: ConsoleRun) => boolean {
  if (reports.length > 0 || runs.length < 2) return () => false
  const unheard = new Set<ConsoleRun['tool']>()
  for (const [tool, own] of groupBy(runs, run => run.tool))
    if (tool?.calls && own.every(isFragment) && script.callsOf(tool.calls.program).length > 0) unheard.add(tool)
  return ({ tool }) => unheard.has(tool)
}

/** A test that prints a whole run mostly prints one of its own runner, so another's was done before `outer` began. */
const cameBefore = (run: ConsoleRun, outer: ConsoleRun): boolean =>
  !!outer.startsAtAnyDots && run.tool !== outer.tool && run.cases.length > 0 && run.finished && !isFragment(run)

/** The reader of a runner with no opening line may have taken an earlier runner's dots for its start. */
const mayBeBeside = ({ finished }: ConsoleRun, outer: ConsoleRun, script: Script): boolean =>
  script.isParallel || (finished && outer.hasOpening === false && script.hidesExits)

const isRed = (run: ConsoleRun): boolean => !run.finished || !!run.findings?.length || run.cases.some(isError)

/** A start, a total or a failure with none of what a runner prints around it. */
function isFragment({ mayBeLog, spans, cases, finished }: ConsoleRun): boolean {
  if (mayBeLog !== undefined) return mayBeLog
  const isBare = (found: ReadCase): boolean => found.outcome === 'failed' && !found.message
  if (!finished && cases.length > 0 && cases.every(isBare)) return true
  if (!spans.length || spans.some(({ first, last }) => first !== last)) return false
  // A real build error comes with its place or the compiler's words.
  const claims = (found: ReadCase): boolean =>
    found.outcome === 'blind' ? !found.file && !found.trace : found.outcome === 'failed' || !found.name
  return !finished || cases.some(claims)
}

/** Whether `run` surely was not open when `fragment` was printed. A runner with no opening line may have been at any time before. */
function wasClosed({ spans, hasOpening }: ConsoleRun, { spans: [place] }: ConsoleRun): boolean {
  const own = spans.filter(({ pipe }) => pipe === place?.pipe)
  return !!place && own.length > 0 && (!!hasOpening || own.every(({ last }) => last < place.first))
}
