import type { Outcome } from '../../model/case.js'
import type { Verdict } from '../../model/result.js'

const STYLES = { bold: 1, skipped: 2, failed: 31, passed: 32, blind: 33 }

export type Paint = (style: keyof typeof STYLES, text: string) => string

export const coloured: Paint = (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m`
export const plain: Paint = (_, text) => text

export const TONES = { pass: 'passed', fail: 'failed', blind: 'blind' } satisfies Record<Verdict, Outcome>
export const MARKS = { passed: '✔', failed: '✖', blind: '▲' }
/** Four shades, so that the bar reads without colour. */
export const SHADES: Record<Outcome, string> = { passed: '█', failed: '▓', blind: '▒', skipped: '░' }
