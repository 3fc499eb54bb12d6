import type { Result } from '../model/result.js'

export const headline = ({ judgement: { verdict, counts } }: Result): string =>
  `${verdict}: ${counts.measured} of ${counts.total} measured`

export const headlineWithReasons = (result: Result): string =>
  `${headline(result)} [${result.judgement.reasons.join(', ')}]`
