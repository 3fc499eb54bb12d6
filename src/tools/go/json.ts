import { stripVTControlCharacters } from 'node:util'
import { attempt } from '../../model/attempt.js'
import { incomplete } from '../../model/observation.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { asOutput } from '../../read/console/text-output.js'
import type { FormatOf } from '../../read/format.js'
import { secondsIn } from '../../read/seconds.js'
import { isRecord, stringOf } from '../../text/json.js'
import { lines, type Output } from '../../text/output.js'
import { BUILD_FAILED, BuildErrors } from './build-errors.js'
import { joinPackages, PackageRun, type PackageReading } from './package-run.js'

const EVENT =
  /^\{"(?:Time":"[^"]*","Action|ImportPath":"[^"]*","Action|Action)":"(?:start|run|pause|cont|output|pass|fail|skip|bench|build-output|build-fail)"/
const STATES = { run: 'running', cont: 'running', pause: 'paused', pass: 'pass', fail: 'fail', skip: 'skip' } as const

/** The events of `go test -json`, in which packages interleave. */
class Events {
  private readonly open = new Map<string, PackageRun>()
  private readonly closed: PackageReading[] = []
  private readonly notBuilt = new Set<string>()
  private readonly cached = new Set<string>()

  constructor(private readonly buildErrors: () => BuildErrors) {}

  add(event: unknown): void {
    if (!isRecord(event)) return
    const action = stringOf(event.Action) ?? ''
    const suite = stringOf(event.Package) ?? ''
    const test = stringOf(event.Test)
    const text = stringOf(event.Output)?.replace(/\r?\n$/, '') ?? ''
    if (action === 'build-output') for (const line of text.split('\n')) this.buildErrors().add(line)
    if (action.startsWith('build-')) return

    const run = this.open.get(suite) ?? new PackageRun()
    this.open.set(suite, run)
    const state = Object.hasOwn(STATES, action) ? STATES[action as keyof typeof STATES] : undefined
    if (action === 'output') {
      if (!test && BUILD_FAILED.test(text)) this.notBuilt.add(suite)
      if (!test && text.includes('\t(cached)')) this.cached.add(suite)
      run.print(text.includes('\x1b') ? stripVTControlCharacters(text) : text, test)
    } else if (test && state) {
      run.mark(test, state, secondsIn(event.Elapsed))
    } else if (state === 'pass' || state === 'fail' || state === 'skip') {
      this.open.delete(suite)
      const message = state === 'pass' && !run.verdict && run.skipNote
      if (this.notBuilt.delete(suite)) this.addUnbuilt(suite)
      else if (message && run.read(suite).cases.length === 0)
        this.closed.push({ cases: [{ outcome: 'skipped', name: suite, suite, message }], findings: [] })
      else this.closed.push({ ...run.read(suite, state), isCached: this.cached.delete(suite) })
    }
  }

  addUnbuilt(suite: string): void {
    this.closed.push({ cases: [this.buildErrors().caseFor(suite)], findings: [] })
  }

  get reading(): Omit<ConsoleRun, 'spans'> {
    const unfinished = Array.from(this.open, ([subject, run]): PackageReading => {
      const evidence = `The events of ${subject} end before its result`
      return { cases: run.read(subject).cases, findings: [incomplete(evidence, subject)] }
    })
    return {
      format: 'go test -json',
      ...joinPackages(this.closed.concat(unfinished)),
      finished: unfinished.length === 0,
    }
  }
}

export const goJsonReport: FormatOf<'json-lines'> = {
  container: 'json-lines',
  recognises: ([first]) =>
    isRecord(first) && typeof first.Action === 'string' && ['Package', 'ImportPath', 'Test'].some(key => key in first),
  read(rows) {
    const buildErrors = new BuildErrors()
    const events = new Events(() => buildErrors)
    for (const row of rows) events.add(row)
    return events.reading
  },
}

function runIn(output: Output): ConsoleRun {
  // Before Go 1.24, the compiler's words are plain text on stderr.
  let buildErrors: BuildErrors | undefined
  const events = new Events(() => (buildErrors ??= BuildErrors.in(output)))
  const spans: Span[] = []
  for (const { text, pipe, number } of lines(output)) {
    const unbuilt = BUILD_FAILED.exec(text)?.[1]
    if (unbuilt) events.addUnbuilt(unbuilt)
    // A line that was capped, or cut off by a kill, holds only some test's output.
    else if (EVENT.test(text)) events.add(attempt((): unknown => JSON.parse(text)))
    else continue
    const span = spans.at(-1)
    if (span?.pipe === pipe && span.last === number - 1) span.last = number
    else spans.push({ pipe, first: number, last: number })
  }
  return { ...events.reading, spans }
}

export const goJson: ConsoleReader = { signature: EVENT, read: output => [runIn(output)] }

/** Saved with `2>&1`, so that the events follow lines such as `go: downloading`. */
export const goJsonLog: FormatOf<'text'> = {
  container: 'text',
  recognises: text => new RegExp(EVENT.source, 'm').test(text),
  read: text => runIn(asOutput(text)),
}
