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
  readonly suites: string[]
  readonly names: string[]
  runs: PastRun[]
  /** Each case's row, or its rows. Filled only when one is looked for, which a run in the usual order never needs. */
  readonly #bySuite = new Map<string, Map<string, number | number[]>>()
  #indexed = 0
  readonly #redact: Redact

  /** Earlier names were redacted when they were written, so `redact` lets a name that holds a secret find its row. */
  constructor(history?: History, redact: Redact = text => text) {
    this.#redact = redact
    this.names = [...(history?.names ?? [])]
    this.suites = this.names.map((_, row) => history?.suites[row] ?? '')
    this.runs = [...(history?.runs ?? [])]
  }

  get cases(): Trials[] {
    return this.casesWhere(() => true)
  }

  /** The cases that have such a row, in the order of their first rows. */
  casesWhere(isWanted: (row: number) => boolean): Trials[] {
    const wanted = new Set(this.names.filter((_, row) => isWanted(row)))
    const bySuite = new Map<string, Map<string, Trials>>()
    const cases: Trials[] = []
    this.names.forEach((name, row) => {
      if (!wanted.has(name)) return
      const suite = this.suites[row] ?? ''
      const own = inSuite(bySuite, suite)
      if (own.get(name)?.rows.push(row)) return
      const trials = { suite, name, rows: [row] }
      own.set(name, trials)
      cases.push(trials)
    })
    return cases.filter(({ rows }) => rows.some(isWanted))
  }

  rowsOf(suite: string, name: string): number[] | undefined {
    for (; this.#indexed < this.names.length; this.#indexed++) {
      const row = this.#indexed
      const [own, known] = [inSuite(this.#bySuite, this.suites[row] ?? ''), this.names[row] ?? '']
      const rows = own.get(known)
      if (Array.isArray(rows)) rows.push(row)
      else own.set(known, rows === undefined ? row : [rows, row])
    }
    const rows = this.#bySuite.get(suite)?.get(name) ?? this.#bySuite.get(this.#redact(suite))?.get(this.#redact(name))
    return typeof rows === 'number' ? [rows] : rows
  }

  /** A column for these observations, with new rows for their new cases. The blind cases in `lost` count as failed. */
  columnOf(observations: Observation[], lost?: Set<Case>): PastRun {
    const cases = casesOf(observations)
    const letters = new Array<string>(this.names.length).fill(ABSENT)
    const unnamed = { passed: 0, failed: 0, blind: 0 }
    const isFirst = this.names.length === 0
    const used = new Map<number[], number>()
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
        const rows = (isFirst ? undefined : this.rowsOf(found.suite, name)) ?? []
        let trial = used.get(rows) ?? 0
        while (trial < rows.length && letters[rows[trial] ?? 0] !== ABSENT) trial++
        if (trial > 0) used.set(rows, trial)
        row = rows[trial] ?? this.#addRow(found.suite, name, rows[0])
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

  /** A further trial takes the names of its case's first row, which may be redacted. */
  #addRow(suite: string, name: string, first = this.names.length): number {
    this.suites.push(this.suites[first] ?? suite)
    return this.names.push(this.names[first] ?? name) - 1
  }
}

function inSuite<Value>(bySuite: Map<string, Map<string, Value>>, suite: string): Map<string, Value> {
  let names = bySuite.get(suite)
  if (!names) bySuite.set(suite, (names = new Map<string, Value>()))
  return names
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
