/** A duration that a report gives as a number, or as its text. Absent for anything else, and for no time at all. */
export function secondsIn(written: unknown, perSecond = 1): number | undefined {
  const amount = typeof written === 'string' ? Number(plainDecimal(written)) : written
  if (typeof amount !== 'number' || !(amount > 0 && amount < Infinity)) return undefined
  return Math.round((amount / perSecond) * 1e6) / 1e6
}

/** Some writers follow the machine's locale: `1,234.5` or `0,25`. */
const plainDecimal = (text: string): string =>
  text.includes(',') ? text.replaceAll(',', text.includes('.') ? '' : '.') : text
