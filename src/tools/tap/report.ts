import { skipCause } from '../../classify/skip-cause.js'
import { asOutput } from '../../read/console/text-output.js'
import { joined } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import type { ReadCase, Reading } from '../../read/reading.js'
import { nodeTap } from '../node-test/tap.js'
import { PLAN, TapStream, VERSION } from './stream.js'

const SIGN = /^(?:TAP version \d+\r?$|1\.\.\d+(?: *#|\r?$)|(?:not )?ok 1\b)/m

/** A file may hold several documents, one after another. */
function readDocuments(text: string): Reading {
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
  const { cases, findings } = joined(streams.map(part => part.end()))
  return { format: 'TAP', cases: cases.filter(isCounted), findings }
}

/** `1..0 # SKIP` holds no test, so it is a case only where it tells of a missing key or service. */
const isCounted = (found: ReadCase): boolean =>
  found.outcome !== 'skipped' || !found.whole || skipCause(found.message ?? '', []) !== undefined

function read(text: string): Reading {
  const [run, ...others] = /^# duration_ms \d/m.test(text) ? nodeTap.read(asOutput(text)) : []
  return run?.finished && others.length === 0 ? run : readDocuments(text)
}

export const tapReport: FormatOf<'text'> = { container: 'text', recognises: text => SIGN.test(text), read }
