import type { Case } from '../model/case.js'
import type { ReadCase, ScoredCase } from '../read/reading.js'

/** How one report's scores are to be read. */
export interface Scale {
  /** Absent where the scores are not all 0 or 1 and `pass-score` is not set. */
  passScore: number | undefined
  /** -1 among scores that are otherwise not negative stands for "could not score". */
  sentinel: number | undefined
}

export function scaleOf(group: ReadCase[], passScore: number | undefined): Scale {
  let binary = true
  let signed = false
  for (const found of group) {
    if (found.outcome !== 'scored') continue
    for (const value of found.parts ?? [found.score]) {
      if (value === undefined || value === -1) continue
      binary &&= value === 0 || value === 1
      signed ||= value < 0
    }
  }
  return { passScore: passScore ?? (binary ? 1 : undefined), sentinel: signed ? undefined : -1 }
}

/** A scored case's outcome by its score alone. A row's own error makes it failed, for the caller to classify. */
export function graded({ parts, score, scores, message, ...facts }: ScoredCase, { passScore, sentinel }: Scale): Case {
  const values = parts ?? (score === undefined ? [] : [score])
  const known = values.filter(value => value !== sentinel)
  const complete = score !== undefined && known.length === values.length
  const scored = complete ? { ...facts, score, ...(scores && { scores }) } : facts
  if (message) return { ...scored, outcome: 'failed', message }

  const low = known.find(value => passScore !== undefined && value < passScore)
  if (low !== undefined) {
    return { ...scored, outcome: 'failed', message: `Scored ${low}, below the pass score of ${String(passScore)}` }
  }
  if (complete && passScore !== undefined) return { ...scored, outcome: 'passed' }
  const why = complete
    ? `Scored ${score}, but nothing says which score passes: set pass-score`
    : known.length < values.length
      ? 'The score is -1, which stands for no score'
      : 'The score is absent, null or NaN'
  return { ...facts, outcome: 'blind', reason: 'no-score', message: why }
}
