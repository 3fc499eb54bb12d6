import type { CaseFacts } from '../../model/case.js'
import { incomplete, contradiction } from '../../model/observation.js'
import { totalsOf } from '../../read/console/totals.js'
import { joined, type CasesAndFindings } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { notBuilt, errorFromParts, type ReadCase, type Reading, type CaseError } from '../../read/reading.js'
import { at, isRecord, numberOf, stringOf, type JsonRecord } from '../../text/json.js'
import { HOOK } from './console.js'

interface DartTest {
  facts: CaseFacts
  done?: JsonRecord
  error?: CaseError
  /** It threw after it was reported as done, which the protocol counts as a failure. */
  threwLate?: boolean
  skipReason?: string
}

interface DartRun {
  paths: Map<unknown, string | undefined>
  tests: Map<unknown, DartTest>
  done?: JsonRecord
}

const isStart = (event: unknown): boolean => at(event, 'type') === 'start' && at(event, 'protocolVersion') !== undefined

/** The events of `dart test --reporter json` and `flutter test --machine`. Ids start afresh with each run. */
export const dartJson: FormatOf<'json-lines'> = {
  container: 'json-lines',
  recognises(events) {
    // Flutter's daemon may speak first, in lists.
    for (const event of events) if (isRecord(event)) return isStart(event)
    return false
  },
  read(events): Reading {
    const runs: DartRun[] = []
    for (const event of events) {
      if (isStart(event)) runs.push({ paths: new Map(), tests: new Map() })
      const run = runs.at(-1)
      if (run && isRecord(event)) follow(run, event)
    }
    return { format: 'Dart JSON', ...joined(runs.map(resultOf)), exitCodes: { empty: [79] } }
  },
}

function follow(run: DartRun, event: JsonRecord): void {
  if (event.type === 'suite') run.paths.set(at(event.suite, 'id'), stringOf(at(event.suite, 'path')))
  if (event.type === 'done') run.done = event
  if (event.type === 'testStart' && isRecord(event.test)) {
    const { id, name, suiteID, line, root_line: lineInSuite, metadata } = event.test
    const file = run.paths.get(suiteID)
    const facts = { name: stringOf(name) ?? '', suite: file ?? '', file, line: numberOf(lineInSuite ?? line) }
    run.tests.set(id, { facts, skipReason: stringOf(at(metadata, 'skipReason')) })
  }
  const test = run.tests.get(event.testID)
  if (!test) return
  const message = stringOf(event.message)
  if (event.type === 'testDone') test.done = event
  if (event.messageType === 'skip') test.skipReason ??= message
  // A widget test prints its error, and then throws only "See exception logs above".
  if (message?.startsWith('══╡ EXCEPTION CAUGHT BY')) {
    const trace = message.split('\n').slice(2).join('\n')
    test.error ??= errorFromParts('', trace)
  }
  if (event.type === 'error') {
    test.error ??= errorFromParts(stringOf(event.error), stringOf(event.stackTrace))
    test.threwLate = test.done !== undefined
  }
}

function resultOf({ tests, done }: DartRun): CasesAndFindings {
  const cases = [...tests.values()].flatMap(test => caseOf(test) ?? [])
  if (typeof done?.success !== 'boolean') return { cases, findings: [incomplete('The events end before the run does')] }
  const isHidden = !done.success && cases.length > 0 && totalsOf(cases).failed === 0
  return {
    cases,
    findings: isHidden ? [contradiction('The run says that it failed, and no test shows a failure')] : [],
  }
}

/** Loading a file and running a group's hooks are hidden tests, which count only when they fail. */
function caseOf({ facts, done, error, threwLate, skipReason }: DartTest): ReadCase | undefined {
  if (!done) return undefined
  if (done.result === 'success' && !threwLate) {
    if (done.hidden) return undefined
    if (done.skipped) return { outcome: 'skipped', ...facts, message: skipReason }
    return { outcome: 'passed', ...facts, ...(error && { flaky: true }) }
  }
  const failure = { ...facts, message: '', ...error }
  if (facts.name === `loading ${facts.suite}`) return notBuilt(facts.name, failure)
  return { outcome: 'failed', ...failure, ...(HOOK.test(facts.name) && { whole: true }) }
}
