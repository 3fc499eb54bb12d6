import type { PipeName } from '../../../text/output.js'
import { namesOtherArm, namesControlArm } from '../control-arm.js'
import type { ClaimLine, Placed } from './result-line.js'
import { sumOf } from './sums.js'

/** What each line means among the others, where it alone does not tell. */
export const inContext = (lines: Placed[]): Placed[] =>
  withRecapsMarked(withBlocksAsCases(withOneUnit(withRanAsTotal(lines))))

/** `Result: PASS` closes a run, unless it closes one block after another: then each block is a case. */
function withBlocksAsCases(lines: Placed[]): Placed[] {
  const closesBlock = (line: Placed): line is Placed<ClaimLine> =>
    line.kind === 'claim' && /^\W*(?:result|verdict|pass|fail)/i.test(line.text)
  const hasCases = lines.some(line => line.kind === 'suite' || (line.kind === 'case' && line.isSure))
  if (hasCases || lines.filter(closesBlock).length < 2) return lines
  const block = { kind: 'case', name: '', remark: '', shape: 'block', isSure: true } as const
  return lines.map(line =>
    closesBlock(line) ? { ...line, ...block, verdict: line.passed ? 'passed' : 'failed' } : line,
  )
}

/** `Ran 3 tests.` and then `OK` or `0 failures` are one total. */
function withRanAsTotal(lines: Placed[]): Placed[] {
  return lines.flatMap((line, index): Placed | [] => {
    const before = lines[index - 1]
    if (before?.kind !== 'ran') return line.kind === 'total' && line.shape === 'closing' ? [] : line
    const isOpen = line.kind === 'total' && (line.tally.passed ?? line.tally.total) === undefined
    const tally = isOpen ? line.tally : line.kind === 'claim' && line.passed ? { failed: 0 } : undefined
    if (!tally) return line
    // The skips may be those of assertions, which outnumber the tests.
    const skips = tally.skipped && { skipped: Math.min(tally.skipped, before.total) }
    return { ...line, kind: 'total', tally: { ...tally, ...skips, total: before.total }, shape: 'ran', isSure: true }
  })
}

const COUNTS_CASES =
  /^\W*(?:\d+ )?(?:tests?|(?:test )?cases?|scenarios?)\b(?! (?:suite|file))|\] \d+ (?:passing|failing|skipped)\b/i
export const COUNTS_PARTS =
  /^\W*(?:\d+ )?(?:steps?|assert(?:ion)?s?|requests?|specs?|features?|targets(?=:)|(?:test )?(?:files?|suites?))\b/i

/** Beside a count of cases, one of their steps, assertions or files adds only a failure that no case shows. */
function withOneUnit(lines: Placed[]): Placed[] {
  const counted = lines.filter(line => line.kind === 'total' || line.kind === 'suite')
  const ofCases = counted.filter(({ text }) => COUNTS_CASES.test(text))
  if (ofCases.length === 0) return lines
  const showsFailure = sumOf(ofCases).failed > 0
  const parts = new Set<Placed>(
    counted.filter(line => COUNTS_PARTS.test(line.text) && (showsFailure || sumOf([line]).failed === 0)),
  )
  return lines.filter(line => !parts.has(line))
}

function withRecapsMarked(lines: Placed[]): Placed[] {
  const pipes = new Set<PipeName>()
  return lines.map(line => {
    if (line.kind === 'recap') pipes.add(line.pipe)
    if (line.kind !== 'case') return line
    if (line.verdict === 'passed') pipes.delete(line.pipe)
    return pipes.has(line.pipe) ? { ...line, isRecap: true } : line
  })
}

export function withoutControlArm(lines: Placed[]): { results: Placed[]; controlCases: number } {
  const own = lines.filter(line => line.kind === 'case' || line.kind === 'suite')
  const controls = own.some(({ text }) => namesOtherArm(text))
    ? own.filter(({ text }) => namesControlArm(text) && !namesOtherArm(text))
    : []
  const leftOut = new Set<Placed>(controls)
  return {
    results: lines.filter(line => !leftOut.has(line)),
    controlCases: controls.reduce((sum, line) => sum + (line.kind === 'suite' ? sumOf([line]).total : 1), 0),
  }
}
