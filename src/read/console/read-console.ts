import { readHomeMadeConsole } from '../home-made/console.js'
import type { ReadOptions } from '../reading.js'
import { consoleReaders } from '../runners/index.js'
import { withoutLoggedRuns } from './logged-runs.js'
import type { Output } from './output.js'
import type { ConsoleRun } from './reader.js'
import { wokenReaders } from './signatures.js'

/** Every run that the output shows, each once. */
export async function readConsole(output: Output, options: ReadOptions): Promise<ConsoleRun[]> {
  const groups: ConsoleRun[][] = []
  for (const reader of wokenReaders(output, consoleReaders)) groups.push(await reader.read(output))
  const known = withoutLoggedRuns(groups)
  return known.concat(await readHomeMadeConsole(output, options, known))
}
