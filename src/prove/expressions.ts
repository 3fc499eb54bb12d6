import { agreedCounters } from '../model/counters.js'
import type { Counters } from '../model/observation.js'
import { cel, compile, type Name } from '../settings/expression.js'
import type { Figures } from './figures.js'
import { counterAt, figureAt, isAt, spelt } from './names.js'

/** All that a line can name. Figures are worked out only for a line that asks. */
export interface Known {
  /** A line must hold for every summary, each with the others' counters filling its gaps. */
  summaries: Counters[]
  percentages: string[]
  gate: () => Figures
  baseline?: { counters: Counters; gate: () => Figures }
}

export interface LineAnswer {
  line: string
  /** Absent where the line names something absent, or cannot be worked out. */
  isTrue?: boolean
  /** The values that it names. */
  detail: string
  /** It says something of a summary, and not only of the gate's own figures. */
  isAboutSummary: boolean
  namesBaseline: boolean
}

const LONGEST_VALUE = 200

export function answersTo(lines: string[], known: Known): LineAnswer[] {
  const agreed = agreedCounters(known.summaries)
  return lines.map(line => answerTo(line, agreed, known))
}

function answerTo(line: string, agreed: Counters, known: Known): LineAnswer {
  const { source, names, optional, meant } = compile(line, name => isPercentage(name, known.percentages))
  const evaluate = cel.parse(source)
  const shared = Object.fromEntries(Object.entries(agreed).filter(([key]) => names.some(name => isAt(key, name))))
  const figures = names.map(name => figureOf(name, names, known))

  function answerFor(own: Counters): LineAnswer {
    const counters = { ...shared, ...own }
    const found = names.map(name => counterAt(name, counters))
    const values = found.map((counter, n) => counter ?? figures[n])
    const present = values.map(value => value !== undefined)
    const seen = names.map((name, n) =>
      present[n] ? `${spelt(name)} = ${JSON.stringify(values[n]).slice(0, LONGEST_VALUE)}` : `${spelt(name)} is absent`,
    )
    const answer = {
      line,
      detail: seen.join(', '),
      isAboutSummary:
        found.some(counter => counter !== undefined) || (known.summaries.length > 0 && !present.includes(true)),
      namesBaseline: names.some(([first], n) => first === 'baseline' && found[n] === undefined),
    }
    if (present.some((isThere, n) => !isThere && !optional.has(n))) return answer
    if (meant) return { ...answer, detail: `${answer.detail}, in percent. Write: ${meant}` }
    try {
      const given = Object.fromEntries([...values.entries()].filter(([n]) => present[n]))
      const result: unknown = evaluate({ values: given, present })
      if (typeof result === 'boolean') return { ...answer, isTrue: result }
      return { ...answer, detail: `${answer.detail}, which is not true or false` }
    } catch (error) {
      if (present.includes(false)) return answer
      return { ...answer, detail: `${answer.detail}: ${(error as Error).message.split('\n', 1).join()}` }
    }
  }

  const answers = known.summaries.map(answerFor)
  return (
    answers.find(({ isTrue }) => isTrue === false) ??
    answers.find(({ isTrue }) => !isTrue) ??
    answers[0] ??
    answerFor({})
  )
}

const isPercentage = (name: Name, percentages: string[]): boolean =>
  [name, ...(name[0] === 'baseline' ? [name.slice(1)] : [])].some(
    own => counterAt(own, Object.fromEntries(percentages.map(key => [key, true]))) === true,
  )

/** The value of a name that is no counter of this run. */
function figureOf(name: Name, others: Name[], { gate, baseline }: Known): unknown {
  const [first, ...rest] = name
  if (first === 'suites' || first === 'scorers') return figureAt(name, gate())
  if (first === 'gate') return figureAt(rest, gate())
  if (first !== 'baseline' || !baseline) return undefined
  if (rest[0] === 'gate') return figureAt(rest.slice(1), baseline.gate())
  // `baseline.score` is the earlier `score` in a line that names that counter, and else the earlier `gate.score`.
  const [counter, figure] = [counterAt(rest, baseline.counters), figureAt(rest, baseline.gate())]
  return others.some(other => other.join('.') === rest.join('.')) ? (counter ?? figure) : (figure ?? counter)
}
