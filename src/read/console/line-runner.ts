import type { Line, Output } from '../../text/output.js'
import { lacksReason, type ReadCase } from '../reading.js'
import { OpenRun, END } from './open-run.js'
import { onEachPipe, type ConsoleRun, type Span, type SyncReader } from './reader.js'
import { spanOf } from './span.js'
import { fitToTotals, totalsOf, type Totals } from './totals.js'

export interface Rule<Own> {
  on: RegExp
  /** Only in these sections. Without it, in any section but `END`. */
  in?: string | string[]
  /** In `END` as well. */
  alsoAtEnd?: true
  /** Only where this holds. `before` is the line above. */
  when?: (run: OpenRun<Own>, before: string, text: string) => boolean
  /** The line begins a run if none is open, since the runner has no opening line or `tail` has cut it off. */
  starts?: true
  /** The line ends the open run, and is then read as if none were open. For an opening that only `when` can tell. */
  endsOpenRun?: true
  /** Any program may print such a line, so it does not show that an unfinished run is this runner's. */
  weak?: true
  then?: (run: OpenRun<Own>, match: RegExpExecArray, before: string) => void
}

/** All that is particular to one runner's console. Pipes, spans, unfinished runs, totals and hints are the driver's. */
export interface LineRunner<Own> extends Pick<ConsoleRun, 'format' | 'exitCodes'> {
  /** See `ConsoleReader`. */
  signature: RegExp
  /** The first line of a run. It ends any run that is open. */
  opens?: RegExp
  /** Any program may print that line, so it counts only once a rule has matched too. */
  weakOpening?: true
  own?: () => Own
  /** The first that applies takes the line. */
  rules: Rule<Own>[]
  /** Which other lines go to the open entry: all, by default. Its first group, if any, is the part to keep. */
  body?: RegExp
  /** Takes the other lines instead, where more than one entry needs them. */
  otherwise?: (run: OpenRun<Own>, text: string) => void
  /** The summary counts a hook or a file that failed among its failed tests. */
  countsWholes?: true
  /** The flag that makes the runner say why it skipped a test. */
  skipReasonsFlag?: string
  /** What can be told only at the end. Its cases, if it gives any, are held to the totals like the entries. */
  close?: (run: OpenRun<Own>) => Partial<ConsoleRun>
  /** Adds what stands elsewhere in the output, such as on the other pipe. */
  afterwards?: (runs: ConsoleRun[], output: Output) => ConsoleRun[]
}

interface Progress<Own> {
  run: OpenRun<Own>
  span: Span
  hasOpening: boolean
  isSure: boolean
}

/** The reader of a console that a table of rules describes. */
export function lineRunner<Own = undefined>(runner: LineRunner<Own>): SyncReader {
  const { signature, opens, body, afterwards } = runner
  const rules = runner.rules.flatMap(rule =>
    [rule.in, rule.alsoAtEnd ? END : []].flat().map(section => ({ ...rule, in: section })),
  )
  const startingRules = rules.filter(({ starts }) => starts)
  const blank = (): OpenRun<Own> => new OpenRun(runner.own?.() as Own)

  function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
    const unopened = blank()
    let open: Progress<Own> | undefined
    let before = ''
    const ruleFor = (text: string): Rule<Own> | undefined => {
      const run = open?.run ?? unopened
      return (open ? rules : startingRules).find(
        rule =>
          (rule.in === undefined ? run.section !== END : rule.in === run.section) &&
          rule.on.test(text) &&
          (rule.when?.(run, before, text) ?? true),
      )
    }
    for (const line of lines) {
      const { text } = line
      let rule = ruleFor(text)
      const isOpening = !rule && !!opens?.test(text)
      if (open && (isOpening || rule?.endsOpenRun || (open.run.section === END && !rule && text))) {
        yield* closed(open, runner)
        open = undefined
        rule = ruleFor(text)
      }
      if (!open && (isOpening || rule)) {
        const hasOpening = isOpening && !runner.weakOpening
        open = { run: blank(), span: spanOf(line), hasOpening, isSure: hasOpening }
        if (isOpening) open.run.opening = text
      }
      const match = rule?.on.exec(text)
      if (open && rule && match) {
        rule.then?.(open.run, match, before)
        open.isSure ||= !rule.weak
        open.span.last = line.number
      } else if (open && runner.otherwise && !isOpening) {
        runner.otherwise(open.run, text)
      } else if (open?.run.body) {
        const kept = body ? body.exec(text) : [text]
        if (kept) open.run.body.add(kept[1] ?? text)
      }
      before = text
    }
    if (open) yield* closed(open, runner)
  }
  const read = onEachPipe(runsOf)
  return { signature, read: afterwards ? output => afterwards(read(output), output) : read }
}

function closed<Own>({ run, span, hasOpening, isSure }: Progress<Own>, runner: LineRunner<Own>): ConsoleRun[] {
  if (!isSure && !run.totals) return []
  const { format, exitCodes, skipReasonsFlag: flag } = runner
  const { cases: named = run.cases, hints = [], ...facts } = { ...run.facts, ...runner.close?.(run) }
  const cases = run.totals ? heldToTotals(named, run.totals, runner.countsWholes) : named
  if (cases.length < run.planned && !run.findings.length)
    run.stop(`${format} ran ${cases.length} of ${run.planned} tests`)
  const hidesReasons = flag && cases.some(found => lacksReason(found) && !found.name)
  const flagHints = hidesReasons ? [`${format} hides why tests were skipped. \`${flag}\` shows the reasons.`] : []
  return [
    {
      format,
      exitCodes,
      cases,
      finished: run.totals !== undefined,
      spans: [span],
      hasOpening,
      // A test can end the process right after the runner's first line.
      ...(!run.totals && hasOpening && span.pipe === 'stdout' && { mayBeLog: false }),
      findings: run.findings,
      hints: hints.concat(flagHints),
      ...facts,
    },
  ]
}

function heldToTotals(named: ReadCase[], totals: Totals, countsWholes = false): ReadCase[] {
  const isBeside = ({ whole, outcome }: ReadCase): boolean => !countsWholes && !!whole && outcome !== 'skipped'
  const tests = named.filter(found => !isBeside(found))
  return fitToTotals(tests, { ...totalsOf(tests), ...totals }).concat(named.filter(isBeside))
}
