import { BOTH_PIPES, lines, type Output, type PipeName } from '../../text/output.js'
import { labelsIn, unprefixed } from './prefixes.js'
import { lineOfAny, type TaskRunner } from './task-runner.js'

/** One task's lines without their prefix, as if it had run alone. */
export interface TaskOutput {
  /** Empty for the lines that have no prefix. */
  label: string
  output: Output
}

const BLOCK_LENGTH = 64 * 1024
const HELD_LENGTH = 32 * 1024 * 1024

/** Small outputs are gathered together in memory, a batch to a pass. A larger one is filtered afresh on each read. */
export function* taskOutputs(output: Output, runners: TaskRunner[], heldLength = HELD_LENGTH): Generator<TaskOutput> {
  const labels = labelsIn(output, lineOfAny(runners, 'label'))
  const lengths = new Map([['', 0]])
  for (const { text } of lines(output)) {
    const [label] = unprefixed(text, labels)
    lengths.set(label, (lengths.get(label) ?? 0) + text.length + 1)
  }
  if (lengths.size === 1) {
    yield { label: '', output }
    return
  }

  function* blocksOf(pipe: PipeName, wanted: Set<string>): Generator<[label: string, block: string]> {
    const open = new Map<string, { texts: string[]; length: number }>()
    for (const line of lines(output, [pipe])) {
      const [label, text] = unprefixed(line.text, labels)
      if (!wanted.has(label)) continue
      const block = open.get(label) ?? { texts: [], length: 0 }
      open.set(label, block)
      block.texts.push(text)
      if ((block.length += text.length + 1) < BLOCK_LENGTH) continue
      open.delete(label)
      yield [label, `${block.texts.join('\n')}\n`]
    }
    for (const [label, { texts }] of open) yield [label, `${texts.join('\n')}\n`]
  }

  function* held(batch: string[]): Generator<TaskOutput> {
    const blocks = new Map(batch.map(label => [label, { stdout: new Array<string>(), stderr: new Array<string>() }]))
    for (const pipe of BOTH_PIPES)
      for (const [label, block] of blocksOf(pipe, new Set(batch))) blocks.get(label)?.[pipe].push(block)
    for (const [label, own] of blocks) yield taskOutputOf(label, pipe => own[pipe])
  }

  function* streamed(label: string, pipe: PipeName): Generator<string> {
    for (const [, block] of blocksOf(pipe, new Set([label]))) yield block
  }

  let batch: string[] = []
  let batchLength = 0
  for (const [label, length] of lengths) {
    if (length > heldLength) {
      yield taskOutputOf(label, pipe => streamed(label, pipe))
      continue
    }
    if (batchLength + length > heldLength) {
      yield* held(batch)
      batch = []
      batchLength = 0
    }
    batch.push(label)
    batchLength += length
  }
  yield* held(batch)
}

const taskOutputOf = (label: string, blocksOf: (pipe: PipeName) => Iterable<string>): TaskOutput => ({
  label,
  output: { stdout: { blocks: () => blocksOf('stdout') }, stderr: { blocks: () => blocksOf('stderr') } },
})
