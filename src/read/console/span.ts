import type { Line } from './output.js'
import type { Span } from './reader.js'

export const spanOf = ({ pipe, number }: Line): Span => ({ pipe, first: number, last: number })

export const covers = (span: Span, pipe: Span['pipe'], line: number): boolean =>
  span.pipe === pipe && span.first <= line && line <= span.last
