import type { Output } from '../console/output.js'
import type { ConsoleRun } from '../console/reader.js'
import type { ReadOptions } from '../reading.js'

export async function readHomeMadeConsole(_output: Output, _options: ReadOptions, _knownRuns: ConsoleRun[]): Promise<ConsoleRun[]> {
  return []
}
