import type { Drill } from '../model/observation.js'
import { REASONS } from '../model/reasons.js'
import type { Judgement, Result } from '../model/result.js'
import { measuredOf, number } from './wording/numbers.js'

const fraction = ({ counts }: Judgement, words?: string): string =>
  counts.total ? measuredOf(counts, words) : 'nothing measured'

/** Where the counts alone would look healthy, the headline starts with the cause. */
const firstCause = ({ causes: [cause] }: Judgement): string =>
  cause ? `${REASONS[cause.reason].title.toLowerCase()}, ` : ''

/** Some cases of a noisy eval always fail, and their number is not the news. */
const isAboutFigures = ({ threshold, causes: [cause] }: Judgement): boolean =>
  !!threshold && (cause?.reason === 'regressed' || cause?.reason === 'assert-failed')

function ofRun(judgement: Judgement): string {
  const { verdict, blocks, counts } = judgement
  const failed = `${number(counts.failed)} failed`
  switch (verdict) {
    case 'pass':
      return `Pass: ${fraction(judgement)}, ${counts.failed ? `${failed} within the threshold` : 'all passed'}`
    case 'fail':
      return `Fail: ${counts.failed && !isAboutFigures(judgement) ? `${failed}, ` : firstCause(judgement)}${fraction(judgement)}`
    case 'blind': {
      const cause = counts.blind || (counts.skipped && !counts.measured) ? '' : firstCause(judgement)
      const words = counts.total === 1 ? ' case measured' : ' cases measured'
      const measured = counts.total ? fraction(judgement, words) : 'no case measured'
      return `Blind: ${cause}${measured}${blocks ? '' : ', not blocking'}`
    }
  }
}

function ofDrill({ verdict }: Judgement, { reason, calls }: Drill): string {
  if (verdict === 'pass') return `Pass: the drilled outage (${reason}) came out blind`
  if (verdict === 'fail') return `Fail: the drilled outage (${reason}) went unreported`
  return `Blind: ${calls ? `the ${reason} drill proved nothing` : `no call reached the ${reason} drill`}`
}

/** The verdict and the measured fraction, in ASCII and in the gate's own words. */
export function headline({ judgement, observations: [{ drill }] }: Result): string {
  return drill ? `${ofDrill(judgement, drill)}, ${fraction(judgement)}` : ofRun(judgement)
}

export function headlineWithReasons(result: Result): string {
  const { reasons } = result.judgement
  if (!reasons.length) return headline(result)
  return `${headline(result)}. ${reasons.length > 1 ? 'Reasons' : 'Reason'}: ${reasons.join(', ')}`
}
