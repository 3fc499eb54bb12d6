import type { UserPattern } from '../../../settings/settings.js'
import { lines, type Output } from '../../../text/output.js'
import { numberIn } from '../spelling.js'
import type { StatedCounts } from '../tally.js'
import { passOf, type StatedOutcome } from '../verdict-words.js'
import { caseLine } from './case-line.js'
import type { ResultLines } from './evidence.js'
import { MOST_DETAILS, type CaseLine, type Placed } from './result-line.js'

type Groups = Partial<Record<string, string>>

/** The lines that `line-pattern` describes. The user vouches for them, so none is doubted or merged. */
export function describedLines(output: Output, pattern: UserPattern): ResultLines {
  const evidence: ResultLines = { cases: [], suites: [], totals: [], claims: [], planned: 0 }
  let failure: Placed<CaseLine> | undefined
  for (const { text, pipe } of lines(output)) {
    const groups = pattern.match(text)
    if (!groups) {
      if (failure && /^\s+\S|^ERROR\b/.test(text) && (failure.details?.length ?? 0) < MOST_DETAILS)
        (failure.details ??= []).push(text.trim())
      else failure = undefined
      continue
    }
    const line = { pipe, text, shape: 'described', isSure: true }
    const name = groups.name?.trim() ?? ''
    const tally = tallyIn(groups)
    failure = undefined
    if (tally && name) evidence.suites.push({ ...line, kind: 'suite', name, tally })
    else if (tally) evidence.totals.push({ ...line, kind: 'total', tally })
    else {
      const verdict = verdictIn(groups, pattern)
      const after = name ? text.slice(text.indexOf(name) + name.length) : ''
      const found: Placed<CaseLine> = {
        ...caseLine(verdict, `case${after}`, '', true),
        ...line,
        name: name || text.trim(),
        calls: numberIn(groups.calls),
      }
      if (found.remark === groups.fail) found.remark = ''
      evidence.cases.push(found)
      if (verdict === 'failed') failure = found
    }
  }
  return evidence
}

function tallyIn(groups: Groups): StatedCounts | undefined {
  const [passed, failed, skipped, total] = [groups.passed, groups.failed, groups.skipped, groups.total].map(digits =>
    numberIn(digits),
  )
  return (passed ?? failed ?? skipped) === undefined
    ? undefined
    : { passed, failed, total, ...(skipped !== undefined && { skipped }) }
}

/** A group that took part tells the outcome, unless it caught the opposite word: `(?<pass>true|false)`. */
function verdictIn({ pass, fail, skipped }: Groups, { groupNames }: UserPattern): StatedOutcome {
  if (fail) return 'failed'
  if (skipped) return 'skipped'
  if (pass) return passOf(pass) ?? 'passed'
  return groupNames.includes('fail') && !groupNames.includes('pass') ? 'passed' : 'failed'
}
