import type { Result } from '../model/result.js'
import type { Context } from './context.js'
import { headlineWithReasons } from './headline.js'

export function renderTerminal(result: Result, _context: Context, _colour: boolean): string {
  return `${headlineWithReasons(result)}\n`
}
