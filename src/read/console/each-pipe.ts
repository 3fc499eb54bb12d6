import { lines, type Line, type Output } from '../../text/output.js'
import type { ConsoleRun } from './reader.js'

/** For a runner that keeps to one pipe. Which one is up to the script: `2>&1` and monorepo tools move it. */
export const onEachPipe =
  (read: (lines: Iterable<Line>) => Iterable<ConsoleRun>) =>
  (output: Output): ConsoleRun[] => [...read(lines(output, ['stdout'])), ...read(lines(output, ['stderr']))]
