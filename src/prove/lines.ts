import type { Case } from '../model/case.js'
import { agreedCounters } from '../model/counters.js'
import type { Finding, Proof } from '../model/observation.js'
import type { Settings } from '../settings/settings.js'
import { answersTo, type LineAnswer, type Known } from './expressions.js'
import { figuresOf, type Figures } from './figures.js'
import type { Seen } from './requirements.js'

export interface ProvedLines {
  proofs: Proof[]
  findings: Finding[]
  /** The lines that hold of a summary, by which it is measured if it has no cases. */
  cases: Case[]
}

/** The lines of `require`, which ask for evidence, and those of `assert`, which judge it. */
export function proveLines(seen: Seen, { require, assert, passScore }: Settings): ProvedLines {
  const { own, stored, baseline, blocking } = seen
  const known: Known = {
    summaries: [...seen.summaries, ...stored.map(({ counters }) => counters)].filter(
      set => Object.keys(set).length > 0,
    ),
    percentages: [...new Set([own, ...stored, ...(baseline ?? [])].flatMap(({ percentages = [] }) => percentages))],
    gate: once(() => figuresOf([own, ...stored], passScore)),
    baseline: baseline && {
      counters: agreedCounters(baseline.map(({ counters }) => counters)),
      gate: once(() => figuresOf(baseline, passScore)),
    },
  }
  const atWorst = blocking.length
    ? answersTo(assert, { ...known, gate: once(() => figuresOf([own, ...stored], passScore, blocking)) })
    : []
  const all = [
    ...answersTo(require, known).map(answer => ({ ...answer, setting: 'require' as const })),
    ...answersTo(assert, known).map((answer, index) => ({
      ...despiteBlind(answer, atWorst[index]),
      setting: 'assert' as const,
    })),
  ]
  return {
    proofs: all.map(({ setting, line, isTrue, detail }) => ({ setting, line, holds: !!isTrue, detail })),
    findings: all.filter(({ isTrue }) => !isTrue).map(answer => findingOf(answer.setting, answer)),
    cases: all
      .filter(({ isTrue, isAboutSummary }) => isTrue && isAboutSummary)
      .map(({ setting, line }) => ({ outcome: 'passed', name: line, suite: setting })),
  }
}

/** As with `min-pass-rate`, a floor is met only if the blind cases could not change the answer. */
const despiteBlind = (answer: LineAnswer, atWorst: LineAnswer | undefined): LineAnswer =>
  answer.isTrue && atWorst && !atWorst.isTrue
    ? { ...answer, isTrue: undefined, detail: `${answer.detail}. Had the blind cases failed: ${atWorst.detail}` }
    : answer

function findingOf(setting: 'require' | 'assert', { line, isTrue, detail, namesBaseline }: LineAnswer): Finding {
  const isFalse = isTrue === false
  const pointer = isFalse && setting === 'require' ? '. If a miss should fail the run, move the line to assert' : ''
  return {
    reason: isFalse && setting === 'assert' ? 'assert-failed' : 'unproven',
    evidence: `${line}: ${detail}${pointer}`,
    subject: line,
    ...(namesBaseline && { ofBaseline: true }),
  }
}

function once(make: () => Figures): () => Figures {
  let made: Figures | undefined
  return () => (made ??= make())
}
