import type { Result } from '../model/result.js'
import type { Context } from './context.js'
import { headlineWithReasons } from './headline.js'

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  title: string
  message: string
  file?: string
  line?: number
}

export function annotationsOf(result: Result, _context: Context, _maxFailures: number): Annotation[] {
  return [{ level: 'notice', title: 'measured-gate', message: headlineWithReasons(result) }]
}
