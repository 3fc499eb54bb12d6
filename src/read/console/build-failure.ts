import type { Finding } from '../../model/observation.js'
import type { ReadCase } from '../reading.js'

const COMPILER_ERROR = /^ *(?:e: )?(?:file:\/\/)?(\S+\.(?:java|kts?|scala|groovy)): ?[[(]?(\d+)[^ ]* (?!warning)(.*)/m

/** One case for all the tests that a failed compile, or a missing dependency, kept from running. */
export function notBuilt(name: string, trace: string): ReadCase {
  const [, file, line, words] = COMPILER_ERROR.exec(trace) ?? []
  const message = words ?? trace.split('\n', 1)[0] ?? ''
  const place = file && { file, line: Number(line) }
  return { outcome: 'blind', reason: 'not-built', whole: true, name, suite: name, message, trace, ...place }
}

/** The JVM that ran the tests ended before they did. 137 is SIGKILL, which the kernel sends when memory runs out. */
export function forkDied(evidence: string, trace: string): Finding[] {
  const starved = /(?:Exit Code:|exit value) 137\b|OutOfMemoryError|Java heap space/.test(trace)
  return [{ reason: 'incomplete', evidence }, ...(starved ? [{ reason: 'resources' as const, evidence }] : [])]
}
