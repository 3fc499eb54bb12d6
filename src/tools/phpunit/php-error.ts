import type { ReadFailure } from '../../read/reading.js'

const FRAME = /^(\S.*\.phpt?):(\d+)$/

/** PHPUnit gives the message, then its frames as `path:line`, then each cause in the same way. */
export function phpError(trace: string): Pick<ReadFailure, 'message' | 'trace' | 'file' | 'line'> {
  const all = trace.split('\n')
  const end = all.findIndex(line => line === 'Stack trace:' || (FRAME.test(line) && !line.includes(' in ')))
  const frames = all.slice(Math.max(end, 0)).map(line => FRAME.exec(line))
  const own = end < 0 ? undefined : frames.find(frame => frame && !/[\\/]vendor[\\/]/.test(frame[0]))
  const message = (end < 0 ? trace : all.slice(0, end).join('\n')).trim()
  return { message, trace, ...(own && { file: own[1], line: Number(own[2]) }) }
}
