import { incomplete, type Finding } from '../../model/observation.js'
import type { ReadFailure } from '../../read/reading.js'
import { HOOK, titled } from './failure.js'

const STOPPED = /^(?:Exiting due to process\.exit\(\) when |Exited because no new tests completed )/
const THROWN =
  /'(?:Error thrown in test|Rejected promise returned by test)[^']*': \|-\n +(\w+) \{[^]*?message: ['`](.*)['`],$/m

/** What a failed point of `ava --tap` stands for, where that is not a failed assertion. */
export function avaPoint(found: ReadFailure): ReadFailure | Finding | undefined {
  const { name, message, trace = '' } = found
  const file = /^No tests found in ([^\s,]+)/.exec(name)?.[1]
  if (file && !trace) return { reason: 'empty', evidence: name, subject: file }
  if (!trace && /^\S+ exited (?:with a non-zero exit code: |due to SIG)/.test(name)) return incomplete(name)
  if (STOPPED.test(message)) return incomplete(message)
  // An uncaught error is a point of its own, named by its first line.
  if (message && /^\w*Error\b/.test(name) && name.endsWith(message)) return { ...found, whole: true, trace: name }
  // AVA calls whatever a test throws an AssertionError.
  const [, type, words] = THROWN.exec(trace) ?? []
  if (!words) return undefined
  const error = `${type ?? ''}: ${words}`
  return { ...found, message: error, trace: error, ...(HOOK.test(titled(name).name) && { whole: true }) }
}
