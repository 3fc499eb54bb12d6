import { unscored, type ReadCase, type ReadOptions, type ScoredCase } from '../../reading.js'
import { namedScores, type NamedScore } from '../../scores/scored.js'
import { passBeside } from '../doubtful-pass.js'
import { verdictOf, type StatedOutcome } from '../verdict-words.js'
import { Ambiguous, disagreement, isWeakPass, type Cells } from './cells.js'
import { errorIn, failureIn, oddEnding, worded } from './ending.js'
import { bareErrorIn, flawOf } from './flawed-answer.js'

export const isJudged = (cells: Cells): boolean =>
  Boolean(cells.pass ?? cells.score ?? cells.metrics ?? verdictOf(cells.status?.value) ?? cells.skipped)

/** The case that a row stands for. It leaves in `cells` the score that it used. */
export function caseOf(cells: Cells, name: string, suite: string, options: ReadOptions): ReadCase {
  const verdict = verdictIn(cells)
  const scores = scoreIn(cells, verdict)?.value
  const score = scores && meanOf(scores)
  const isScored = scores && (!verdict || (verdict === 'passed' && isHeldToScore(cells, options)))
  const isPass = isScored ? score !== undefined && score >= (options.passScore ?? 1) : verdict === 'passed'
  const flaw = isPass && flawOf(cells)
  if (flaw) {
    // An error says more, and is classified.
    const trace = errorIn(cells) ?? cells.gradersError ?? (cells.log ?? cells.opinion ?? cells.status)?.value
    return { outcome: 'blind', reason: 'no-score', name, suite, message: `Passed, but ${flaw}`, trace }
  }
  const error = isPass && bareErrorIn(cells)
  if (error) return passBeside(name, suite, { error })
  // Built in place: spreading costs as much as parsing the row did.
  const found = isScored ? scored(cells, scores, name, suite) : judged(cells, verdict, name, suite)
  if (score !== undefined) found.score = score
  if (found.outcome !== 'blind' && (cells.scorers ?? cells.metrics)) Object.assign(found, namedScores(scorersIn(cells)))
  if (cells.file) found.file = cells.file.value
  if (cells.line) found.line = cells.line
  if (cells.weight) found.weight = cells.weight.value
  if (cells.calls) found.calls = cells.calls.value
  return found
}

const scorersIn = ({ scorers = [], score, metrics = [] }: Cells): NamedScore[] => [
  ...scorers.map((name, index): NamedScore => [name, score?.value[index]]),
  ...metrics.map(({ key, value }): NamedScore => [key, meanOf(value)]),
]

function meanOf(scores: (number | undefined)[]): number | undefined {
  let sum = 0
  for (const score of scores) {
    if (score === undefined) return undefined
    sum += score
  }
  return scores.length > 0 ? sum / scores.length : undefined
}

const isHeldToScore = ({ pass, status }: Cells, { passScore, fields }: ReadOptions): boolean =>
  (passScore !== undefined && !fields.pass) || (!pass && isWeakPass(status))

function scored(cells: Cells, scores: (number | undefined)[], name: string, suite: string): ReadCase {
  const found: ScoredCase = { outcome: 'scored', name, suite }
  const message = errorIn(cells) ?? (scores.some(Boolean) ? undefined : oddEnding(cells))
  if (message) found.message = message
  if (scores.length > 1) found.parts = scores.filter(score => score !== undefined)
  return found
}

function judged(cells: Cells, verdict: StatedOutcome | undefined, name: string, suite: string): ReadCase {
  if (verdict === 'passed' && cells.unscored) {
    const { key, value } = cells.unscored
    return unscored({ name, suite }, `Passed, but ${key} is ${value}`)
  }
  if (verdict === 'passed')
    return passBeside(name, suite, { calls: cells.calls?.value, counters: cells.counters, error: errorIn(cells) })
  if (verdict === 'skipped')
    return { outcome: 'skipped', name, suite, message: (cells.message ?? cells.opinion ?? cells.error)?.value }
  if (verdict) return { outcome: 'failed', name, suite, ...failureIn(cells, verdict) }

  const message = errorIn(cells) ?? oddEnding(cells)
  if (message) return { outcome: 'failed', name, suite, message, trace: cells.trace?.value }
  const blank = cells.pass ? `"${cells.pass.key}" is blank` : 'The row has no verdict and no score'
  return unscored({ name, suite }, cells.status?.value ? worded(cells.status) : blank)
}

function verdictIn({ pass, status, skipped }: Cells): StatedOutcome | undefined {
  const said = verdictOf(status?.value)
  const isSkipped = skipped === true || said === 'skipped'
  if (isSkipped) return 'skipped'
  if (!pass) return said
  if (!status || !said || said === 'passed') return pass.value
  // `result: "fail"` may be the very answer that the row expects. A status is not.
  if (pass.value === 'passed' && /status|state/i.test(status.key)) throw disagreement(pass.key, status.key)
  return pass.value === 'passed' ? 'passed' : said
}

function scoreIn(cells: Cells, verdict: StatedOutcome | undefined): Cells['score'] {
  const { score, pass, figures, status } = cells
  const metrics = cells.metrics ?? (!pass && isWeakPass(status) ? figures : undefined) ?? []
  if (score || metrics.length <= 1) return (cells.score ??= metrics[0])
  if (pass ?? (verdict && !isWeakPass(cells.status))) return undefined
  const keys = metrics.map(({ key }) => key)
  throw new Ambiguous(
    `its rows have several scores. Set fields to "score: ${keys.join(', ')}" to hold each to pass-score`,
  )
}
