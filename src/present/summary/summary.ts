import type { Result } from '../../model/result.js'
import type { Context } from '../context.js'
import { headline } from '../headline.js'

export function renderSummary(result: Result, _context: Context, maxBytes: number): string {
  return `## ${headline(result)}\n`.slice(0, maxBytes)
}
