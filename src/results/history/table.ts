import { callTotals } from '../../model/calls.js'
import type { Case } from '../../model/case.js'
import { meanScore } from '../../model/counts.js'
import { KEPT_RUNS, LETTERS, type History, type PastRun } from '../../model/history.js'
import { casesOf, type Observation } from '../../model/observation.js'
import { scorersOf } from '../../prove/figures.js'
import type { Redact } from '../../redact/redact.js'

const ABSENT = '-'
const SPENT = ['cost', 'tokens']

/** A case: the rows of its trials. Same-named cases are trials of one. */
export interface Trials {
  suite: string
  name: string
  rows: number[]
}

export const nameOf = ({ trialOf, name }: Case): string => trialOf ?? name

/** A history to which runs can be added. */
export class Table implements History {
  readonly suites: string[] = []
  readonly names: string[] = []
  readonly cases: Trials[] = []
  runs: PastRun[] = []
  readonly #bySuite = new Map<string, Map<string, Trials>>()
  readonly #redact: Redact

  /** Earlier names were redacted when they were written, so `redact` lets a name that holds a secret find its row. */
  constructor(history?: History, redact: Redact = text => text) {
    this.#redact = redact
    history?.names.forEach((name, row) => this.#addRow(this.#caseAt(history.suites[row] ?? '', name)))
    this.runs = [...(history?.runs ?? [])]
  }

  find(suite: string, name: string): Trials | undefined {
    return this.#bySuite.get(suite)?.get(name) ?? this.#bySuite.get(this.#redact(suite))?.get(this.#redact(name))
  }

  /** A column for these observations, with new rows for their new cases. The blind cases in `lost` count as failed. */
  columnOf(observations: Observation[], lost?: Set<Case>): PastRun {
    const cases = casesOf(observations)
    const letters = new Array<string>(this.names.length).fill(ABSENT)
    const unnamed = { passed: 0, failed: 0, blind: 0 }
    const used = new Map<Trials, number>()
    let scores: (number | null)[] | undefined
    let row = -1
    for (const found of cases) {
      const outcome = lost?.has(found) ? 'failed' : found.outcome
      if (outcome === 'skipped') continue
      const name = nameOf(found)
      if (!name) {
        unnamed[outcome]++
        continue
      }
      // Runs mostly keep their order, which spares the search.
      row++
      if (this.names[row] !== name || this.suites[row] !== found.suite || letters[row] !== ABSENT) {
        const trials = this.find(found.suite, name) ?? this.#caseAt(found.suite, name)
        let trial = used.get(trials) ?? 0
        while (trial < trials.rows.length && letters[trials.rows[trial] ?? 0] !== ABSENT) trial++
        if (trial > 0) used.set(trials, trial)
        row = trials.rows[trial] ?? this.#addRow(trials)
      }
      letters[row] = LETTERS['flaky' in found && found.flaky ? 'flaky' : outcome]
      if (found.score !== undefined) (scores ??= new Array<null>(letters.length).fill(null))[row] = found.score
    }
    return {
      outcomes: letters.join(''),
      scores,
      unnamed,
      scorers: [...scorersOf(cases)].map(([scorer, own]) => [scorer, meanScore(own)?.mean ?? 0]),
      spent: spentBy(observations),
    }
  }

  /** The last runs, without the rows that none of them has. */
  toKeep(): History {
    const runs = this.runs.slice(-KEPT_RUNS)
    const rows = [...this.names.keys()].filter(row => runs.some(({ outcomes }) => (outcomes[row] ?? ABSENT) !== ABSENT))
    return {
      suites: rows.map(row => this.suites[row] ?? ''),
      names: rows.map(row => this.names[row] ?? ''),
      runs: runs.map(({ outcomes, scores, ...rest }) => ({
        ...rest,
        outcomes: rows.map(row => outcomes[row] ?? ABSENT).join(''),
        scores: scores && rows.map(row => scores[row] ?? null),
      })),
    }
  }

  #caseAt(suite: string, name: string): Trials {
    let names = this.#bySuite.get(suite)
    if (!names) this.#bySuite.set(suite, (names = new Map<string, Trials>()))
    let trials = names.get(name)
    if (!trials) {
      names.set(name, (trials = { suite, name, rows: [] }))
      this.cases.push(trials)
    }
    return trials
  }

  #addRow(trials: Trials): number {
    this.suites.push(trials.suite)
    trials.rows.push(this.names.length)
    return this.names.push(trials.name) - 1
  }
}

/** The tool's own totals, and else the tokens of the calls that were watched. */
function spentBy(observations: Observation[]): PastRun['spent'] {
  return SPENT.flatMap((name): PastRun['spent'] => {
    const amounts = observations.map(({ counters }) => counters[name]).filter(amount => typeof amount === 'number')
    const watched = name === 'tokens' ? callTotals(observations)?.tokens : undefined
    const amount = amounts.length ? amounts.reduce((sum, more) => sum + more) : watched
    return amount === undefined ? [] : [[name, amount]]
  })
}
