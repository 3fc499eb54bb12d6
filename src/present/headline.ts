import { isTotalKnown } from '../model/cut-off.js'
import type { Drill } from '../model/observation.js'
import { REASONS } from '../model/reasons.js'
import { isLetThrough, type Judgement, type Result } from '../model/result.js'
import { failedBeforeTests, leadingCause } from './trouble.js'
import { lostCallsOf } from './wording/calls.js'
import { measuredOf, number } from './wording/numbers.js'

function fraction(judgement: Judgement, words = 'measured'): string {
  const { counts } = judgement
  if (isTotalKnown(judgement)) return counts.total ? measuredOf(counts, words) : 'nothing measured'
  return counts.measured ? `${number(counts.measured)} ${words}, total unknown` : 'nothing measured'
}

/** Where the counts alone would look healthy, the headline starts with the cause. */
function firstCause(judgement: Judgement): string {
  const cause = leadingCause(judgement)
  return cause ? `${REASONS[cause.reason].title.toLowerCase()}, ` : ''
}

/** Some cases of a noisy eval always fail, and their number is not the news. */
const isAboutFigures = ({ threshold, causes: [cause] }: Judgement): boolean =>
  !!threshold && (cause?.reason === 'regressed' || cause?.reason === 'assert-failed')

function ofBlindRun(result: Result): string {
  const { judgement, observations } = result
  const { counts, causes } = judgement
  const lost = lostCallsOf(result)
  if (lost) return lost
  if (causes[0]?.reason === 'empty' && failedBeforeTests(observations[0])) return 'the command failed before any result'
  const cutOff = !isTotalKnown(judgement)
  const countsTell = !cutOff && (counts.blind > 0 || (counts.skipped > 0 && !counts.measured))
  const cause = countsTell ? '' : firstCause(judgement)
  if (cutOff ? !counts.measured : !counts.total) return `${cause}no case measured`
  return (
    cause + fraction(judgement, (cutOff ? counts.measured : counts.total) === 1 ? 'case measured' : 'cases measured')
  )
}

function ofRun(result: Result): string {
  const { judgement } = result
  const { verdict, blocks, counts } = judgement
  const failed = `${number(counts.failed)} failed`
  switch (verdict) {
    case 'pass':
      return `Pass: ${fraction(judgement)}, ${counts.failed ? `${failed} within the threshold` : 'all passed'}`
    case 'fail':
      return `Fail: ${counts.failed && !isAboutFigures(judgement) ? `${failed}, ` : firstCause(judgement)}${fraction(judgement)}`
    case 'blind':
      return `Blind: ${ofBlindRun(result)}${blocks || result.unenforcedExit ? '' : ', not blocking'}`
  }
}

function ofDrill({ verdict }: Judgement, { reason, calls }: Drill): string {
  if (verdict === 'pass') return `Pass: the drilled outage (${reason}) came out blind`
  if (verdict === 'fail') return `Fail: the drilled outage (${reason}) went unreported`
  return `Blind: ${calls ? `the ${reason} drill proved nothing` : `no call reached the ${reason} drill`}`
}

/** The verdict and the measured fraction, in ASCII and in the gate's own words. */
export function headline(result: Result): string {
  const { judgement } = result
  const [{ drill }] = result.observations
  if (drill) return `${ofDrill(judgement, drill)}, ${fraction(judgement)}`
  return `${ofRun(result)}${isLetThrough(result) ? ', not enforced' : ''}`
}

export function headlineWithReasons(result: Result): string {
  const { reasons } = result.judgement
  if (!reasons.length) return headline(result)
  return `${headline(result)}. ${reasons.length > 1 ? 'Reasons' : 'Reason'}: ${reasons.join(', ')}`
}
