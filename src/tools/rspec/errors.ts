import { failedFile, failedWhole, type ReadCase, type ReadFailure } from '../../read/reading.js'

/** Heads an error that belongs to no example. */
export const OUTSIDE_EXAMPLES = /^(?:An error occurred (?:while loading|in an? `)|While loading \S+ an? `)/

const FRAME = /^# (\S[^:]*):(\d+)(?::in |$)/
const EXCEPTION_CLASS = /^(?:[A-Z]\w*::)*[A-Z]\w*:$/

type RspecError = Pick<ReadFailure, 'message' | 'trace' | 'file' | 'line' | 'certain'>

/**
 * RSpec quotes the source line, then gives an exception as its class over an indented message, or an
 * unmet expectation as an indented message alone. Frames and causes follow as comments.
 */
export function rspecError(text: string): RspecError {
  const all = text.split('\n')
  const classAt = all.findIndex(line => EXCEPTION_CLASS.test(line))
  const body = all.slice(classAt < 0 ? afterSource(all) : classAt)
  const words = body.filter(line => line.trim() && !line.startsWith('#')).map(line => line.trim())
  const frame = body.map(line => FRAME.exec(line)).find(match => match && !match[1]?.includes('/gems/'))
  const trace = body.map(line => line.replace(/^# --- Caused by: ---$/, 'Caused by:').replace(/^# (?:-+$)?/, ''))
  return {
    message: classAt < 0 ? words.join('\n') : words.slice(0, 2).join(' '),
    trace: trace.join('\n').trim(),
    ...(frame && { file: frame[1], line: Number(frame[2]) }),
    // Several errors in one example are numbered, and any of them may be an exception.
    ...(classAt < 0 && !/^Got \d+ failures? and \d+ other error/.test(text) && { certain: true }),
  }
}

/** Source of several lines stands under a bare `Failure/Error:`, up to a blank line. */
function afterSource(lines: string[]): number {
  if (lines[0] === 'Failure/Error:') return Math.max(1, lines.indexOf(''))
  return lines[0]?.startsWith('Failure/Error: ') ? 1 : 0
}

export function outsideError(heading: string, text: string): ReadCase {
  const { message, trace, file, line } = rspecError(text.trim())
  const loading = /loading (\S+?)\.?(?: |$)/.exec(heading)?.[1]
  if (loading) return failedFile(loading, { message, trace, ...(file === loading && { line }) })
  const name = `${/`(.+)`/.exec(heading)?.[1] ?? 'suite'} hook`
  return failedWhole(name, { suite: file ?? '', message, trace, file, line })
}

/** Under its reason, a skipped example has only its place. A pending one ran, and shows the failure that was expected. */
export function pendingExample(name: string, text: string): ReadCase {
  const [reason = '', ...rest] = text.split('\n')
  const file = rest.map(line => FRAME.exec(line)?.[1]).findLast(Boolean)
  const facts = { name, suite: file ?? '', file }
  if (rest.some(line => line.startsWith('Failure/Error:'))) return { outcome: 'passed', ...facts }
  return { outcome: 'skipped', ...facts, message: reason.replace(/^# /, '') }
}
