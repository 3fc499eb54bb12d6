import { count } from '../../src/model/counts.js'

const SAMPLES = {
  passed: {},
  failed: { message: 'expected 1 to be 2' },
  blind: { reason: 'credit', message: 'Your credit balance is too low' },
  skipped: {},
}

/** `times` cases with one outcome, each with a name of its own. */
export const some = (times, outcome, facts = {}) =>
  Array.from({ length: times }, (_, index) => ({
    name: `${outcome} ${index}`,
    suite: 'shop',
    outcome,
    ...SAMPLES[outcome],
    ...facts,
  }))

export const casesFor = tally => Object.entries(tally).flatMap(([outcome, times]) => some(times, outcome))

export const observation = (cases, facts = {}) => ({
  job: 'test',
  leg: '',
  directory: '',
  cases,
  findings: [],
  sources: [],
  deselected: 0,
  counters: {},
  warnings: [],
  hints: [],
  proofs: [],
  attempts: [],
  ...facts,
})

export const exited = (code, facts = {}) => ({
  command: 'test',
  seconds: 1,
  ending: { kind: 'exit', code },
  explainedBy: [],
  hadErrors: false,
  ...facts,
})

export const source = (path, tally) => ({ path, format: 'JUnit XML', state: 'read', counts: count(casesFor(tally)) })
