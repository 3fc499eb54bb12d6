import type { BlindCase, Case, CaseFacts, SkippedCase } from '../model/case.js'
import { mapSparingly } from '../model/map-sparingly.js'
import type { DoubtfulPass } from '../read/home-made/doubtful-pass.js'
import type { ReadCase, ReadFailure } from '../read/reading.js'
import type { Tool } from '../read/tool.js'
import type { Settings } from '../settings/settings.js'
import type { BlindCause } from './cause.js'
import { errorCause } from './error-cause.js'
import { memoised } from '../model/memoised.js'
import { graded, scaleOf, type Scale } from './scores.js'
import { DID_NOT_LOAD } from './signs/not-built.js'
import { skipCause } from './skip-cause.js'

export type ClassifySettings = Pick<Settings, 'blindPatterns' | 'passScore'> & { tools: Tool[] }

/** The case as a blind one. What it said before stays in its trace, and its score goes. */
export function blinded(found: Case, { reason, evidence }: BlindCause): BlindCase {
  const { name, suite, project, file, line, whole, weight, calls, assertions, trialOf } = found
  const facts: CaseFacts = { name, suite, project, file, line, whole, weight, calls, assertions, trialOf }
  const said = 'message' in found && found.message !== evidence ? found.message : undefined
  const trace = ('trace' in found ? found.trace : undefined) ?? said
  return { ...facts, outcome: 'blind', reason, message: evidence, trace }
}

/** Gives each case of a group the outcome that its own text and numbers show. */
export function outcomesOf(group: ReadCase[], { blindPatterns, passScore, tools }: ClassifySettings): Case[] {
  const causeOfError = memoised(text => errorCause(text, blindPatterns, tools))
  const causeOfSkip = memoised(text => skipCause(text, blindPatterns, tools))
  let scale: Scale | undefined

  function ended(found: ReadFailure | BlindCase): Case {
    const { message, trace = '' } = found
    const cause = causeOfError(trace.includes(message) ? trace : `${message}\n${trace}`)
    if (!cause || (cause.wholeOnly && !found.whole)) return found
    // A reader knows that a file did not load. Only a deeper cause, or the error behind a bare notice, is news.
    if (found.outcome === 'blind' && cause.reason === 'not-built' && !DID_NOT_LOAD.test(message)) return found
    return blinded(cause.wholeFile ? { ...found, whole: true } : found, cause)
  }

  function skipped(found: SkippedCase): Case {
    const cause = found.message && causeOfSkip(found.message)
    return cause ? blinded(found, cause) : found
  }

  function passedDespite({ doubt: { error, failedCalls }, ...found }: DoubtfulPass): Case {
    const cause = error && causeOfError(error)
    if (cause && !cause.wholeOnly) return blinded(found, cause)
    if (!failedCalls) return outcomeOf(found)
    return blinded(found, { reason: 'no-calls', evidence: `Passed, but ${failedCalls} shows that every call failed` })
  }

  function outcomeOf(found: ReadCase | DoubtfulPass): Case {
    switch (found.outcome) {
      case 'passed':
        if ('doubt' in found) return passedDespite(found)
        return found.calls === 0 ? blinded(found, { reason: 'no-calls', evidence: 'Passed with 0 calls' }) : found
      case 'failed':
        return found.certain ? found : ended(found)
      case 'blind':
        return found.reason === 'not-built' || found.reason === 'no-score' ? ended(found) : found
      case 'skipped':
        return skipped(found)
      case 'scored': {
        const result = graded(found, (scale ??= scaleOf(group, passScore)))
        return found.message || result.outcome === 'passed' ? outcomeOf(result) : result
      }
    }
  }

  // Cases known only by their number are one object, and stay one.
  let previous: Case | undefined
  return mapSparingly(
    group,
    (found, index) => (previous = previous && found === group[index - 1] ? previous : outcomeOf(found)),
  )
}
