/** A fraction from 0 to 1, kept exact: 0.1 + 0.2 must not decide a verdict. */
export interface Share {
  numerator: bigint
  denominator: bigint
}

export const percent = (whole: number): Share => ({ numerator: BigInt(whole), denominator: 100n })

export const isBelow = (part: number, whole: number, share: Share): boolean =>
  BigInt(part) * share.denominator < share.numerator * BigInt(whole)

export const isAbove = (part: number, whole: number, share: Share): boolean =>
  BigInt(part) * share.denominator > share.numerator * BigInt(whole)

export const toNumber = ({ numerator, denominator }: Share): number => Number(numerator) / Number(denominator)

export const asPercentage = ({ numerator, denominator }: Share): string =>
  `${Number(numerator * 100n) / Number(denominator)}%`
