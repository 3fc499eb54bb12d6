import type { FormatOf } from '../../format.js'
import type { Reading } from '../../reading.js'
import { PLAN, TapStream, VERSION } from './tap-stream.js'

const SIGN = /^(?:TAP version \d+\r?$|1\.\.\d+(?: *#|\r?$)|(?:not )?ok 1\b)/m

/** A file may hold several documents, one after another. */
function read(text: string): Reading {
  let stream = new TapStream()
  const streams = [stream]
  for (const line of text.split(/\r?\n/)) {
    const hasPlan = stream.planned !== undefined
    const isFull = hasPlan && stream.points === stream.planned
    const startsAnother = VERSION.test(line)
      ? hasPlan || stream.points > 0
      : (hasPlan && PLAN.test(line)) || (isFull && /^(?:not )?ok 1\b/.test(line))
    if (startsAnother) streams.push((stream = new TapStream()))
    stream.add(line)
  }
  const parts = streams.map(part => part.end())
  return {
    format: 'TAP',
    cases: parts.flatMap(({ cases }) => cases),
    findings: parts.flatMap(({ findings }) => findings),
  }
}

export const tapReport: FormatOf<'text'> = { container: 'text', recognises: text => SIGN.test(text), read }
