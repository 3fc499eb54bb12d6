import type { Finding } from '../../model/observation.js'
import { failedFile, type ReadCase, type ReadFailure } from '../../read/reading.js'

/** QUnit reports all that goes wrong outside a test, an empty run too, as a test of this name. */
export function qunitPoint(found: ReadFailure): ReadCase | Finding | undefined {
  const { name, message, trace = '' } = found
  if (name !== 'global failure') return undefined
  if (/^(?:Error: )?No tests (?:were run|matched the )/.test(message)) return { reason: 'empty', evidence: message }
  const [, file, error = message] = /^Error: Failed to load file (.+)\n(.+)?/.exec(trace) ?? []
  return file ? failedFile(file, { suite: '', message: error, trace }) : { ...found, whole: true }
}
