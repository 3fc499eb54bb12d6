import { loadErrorReader } from '../../read/console/load-error.js'
import { onEachPipe, type ConsoleRun, type Span, type SyncReader } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { fitToTotals, fillToTotals } from '../../read/console/totals.js'
import type { Line } from '../../text/output.js'
import { MochaEpilogue } from './epilogue.js'
import { MochaTree, treesOfRun } from './tree.js'

const format = 'Mocha'

interface MochaEnd {
  epilogue: MochaEpilogue
  span: Span
  afterBlank: boolean
}

export const mocha: SyncReader = {
  signature: /^ {2}(?:\d+ passing \(| *[✔✓√] \S)/,
  read: onEachPipe(runsOf),
}

export const mochaLoadError = loadErrorReader({
  format,
  opens: /^ Exception during run: /,
  continues: /^(?:$|[ }]|- |Require stack:|\w*Error\b)/,
  message: /\b(\w*Error\b.*)/,
  exitCode: 1,
})

function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
  const trees: MochaTree[] = []
  let ending: MochaEnd | undefined
  let blanks = 0
  let opening: number | undefined
  for (const line of lines) {
    const { text } = line
    if (ending?.epilogue.take(text)) {
      if (text.startsWith('  ')) ending.span.last = line.number
    } else {
      if (ending) yield* finish(ending, trees)
      // Mocha leaves a line blank above its summary, and a log of that line does not. Nx strips every blank line.
      const canEnd = blanks > 0 || opening === undefined
      const passing = canEnd ? /^ {2}(\d+) passing \(\d+\w+\)$/.exec(text)?.[1] : undefined
      ending = passing
        ? { epilogue: new MochaEpilogue(Number(passing)), span: spanOf(line), afterBlank: blanks > 0 }
        : undefined
      if (!ending && (blanks > 1 ? /^ {2}[^\s█]/ : /^ +[✔✓√] /).test(text) && (blanks > 1 || trees.length === 0)) {
        if (trees.at(-1)?.cases.length === 0 && trees.length > 1) trees.pop()
        trees.push(new MochaTree(line, blanks > 1, opening))
      }
      if (!ending) trees.at(-1)?.take(line)
    }
    blanks = text ? 0 : blanks + 1
    if (blanks > 1) opening = line.number - 1
    else if (ending) opening = undefined
  }
  if (ending) yield* finish(ending, trees)
  yield* cutShort(trees)
}

function* finish(
  { epilogue: { totals, failures }, span, afterBlank }: MochaEnd,
  trees: MochaTree[],
): Generator<ConsoleRun> {
  const exitCodes = { failure: [Math.min(totals.failed, 255) || 1] }
  // Mocha lists every failure that it counts, and sets its summary apart.
  if (totals.failed > 0 ? failures.length === 0 : !afterBlank && trees.length === 0 && totals.passed > 0) {
    yield { format, cases: fillToTotals([], totals), finished: true, spans: [span], exitCodes, mayBeLog: true }
    return
  }
  const own = treesOfRun(trees, totals.passed)
  yield* cutShort(trees.splice(0))
  yield {
    format,
    cases: fitToTotals(failures.concat(own.flatMap(({ cases }) => cases)), totals),
    finished: true,
    spans: [{ ...span, first: own[0]?.opening ?? span.first }],
    hasOpening: own.length > 0,
    exitCodes,
  }
}

const cutShort = (trees: MochaTree[]): ConsoleRun[] =>
  trees.filter(tree => tree.isCutShort).map(({ cases, span }) => ({ format, cases, finished: false, spans: [span] }))
