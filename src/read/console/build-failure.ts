import { incomplete, type Finding } from '../../model/observation.js'
import { firstLine, notBuilt, placeAt, type ReadCase } from '../reading.js'

const COMPILER_ERROR = /^ *(?:e: )?(?:file:\/\/)?(\S+\.(?:java|kts?|scala|groovy)): ?[[(]?(\d+)[^ ]* (?!warning)(.*)/m

/** One case for all the tests that a failed compile, or a missing dependency, kept from running. */
export function notCompiled(name: string, trace: string): ReadCase {
  const [, file, line, message = firstLine(trace)] = COMPILER_ERROR.exec(trace) ?? []
  return notBuilt(name, { message, trace, ...placeAt(file, line) })
}

/** The JVM that ran the tests ended before they did. 137 is SIGKILL, which the kernel sends when memory runs out. */
export function forkDied(evidence: string, trace: string): Finding[] {
  const starved = /(?:Exit Code:|exit value) 137\b|OutOfMemoryError|Java heap space/.test(trace)
  return [incomplete(evidence), ...(starved ? [{ reason: 'resources' as const, evidence }] : [])]
}
