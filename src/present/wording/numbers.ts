import type { Counts } from '../../model/counts.js'

/** `toLocaleString` would load the locale data, which takes longer than all the rest of a small run. */
export const number = (whole: number): string => String(whole).replace(/\B(?=(?:\d{3})+$)/g, ',')

export const plural = (times: number, noun: string): string => `${number(times)} ${noun}${times === 1 ? '' : 's'}`

/** One decimal, or as many as it takes to stay on the true side of 0%, 100% and the threshold. */
export function percentage(share: number, threshold = 1): string {
  const side = (value: number, mark: number): number => (Math.abs(value - mark) < 1e-12 ? 0 : Math.sign(value - mark))
  for (let decimals = 1; ; decimals++) {
    const shown = Number((share * 100).toFixed(decimals))
    const truthful = [0, 1, threshold].every(mark => side(shown / 100, mark) === side(share, mark))
    if (truthful || decimals > 10) return `${shown}%`
  }
}

/** A score or a weight, on whatever scale it has. */
export const decimal = (value: number): string =>
  String(Number(Math.abs(value) >= 1 ? value.toFixed(2) : value.toPrecision(4)))

export function duration(seconds: number): string {
  if (seconds < 0.9995) return `${Math.round(seconds * 1000)} ms`
  if (seconds < 59.95) return `${Number(seconds.toFixed(1))} s`
  const whole = Math.round(seconds)
  const [large, small] = whole < 3600 ? ['min', 's'] : ['h', 'min']
  const parts = whole < 3600 ? whole : Math.round(whole / 60)
  return `${Math.floor(parts / 60)} ${large}${parts % 60 ? ` ${parts % 60} ${small}` : ''}`
}

/** `180 of 215 measured (83.7%)`. Nothing measured has no percentage: it would be read as a pass rate. */
export function measuredOf({ measured, total }: Counts, words: string): string {
  return `${number(measured)} of ${number(total)} ${words}${measured ? ` (${percentage(measured / total)})` : ''}`
}
