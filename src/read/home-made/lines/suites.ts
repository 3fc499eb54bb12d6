import { groupBy } from '../../../model/group-by.js'
import { fillToTotals } from '../../console/totals.js'
import type { ReadCase } from '../../reading.js'
import { completed, countOutcomes } from '../tally.js'
import { caseOfLine } from './line-case.js'
import type { CaseLine, SuiteLine } from './result-line.js'
import { sumOf } from './sums.js'

/** Each suite's figures decide its count. Case lines name them: by the suite in their name, or else in order. */
export function casesOfSuites(suites: SuiteLine[], lines: CaseLine[]): ReadCase[] {
  const names = new Set(suites.map(({ name }) => name))
  const bySuite = groupBy(lines, ({ name }) =>
    [name, ...name.split(/ ?[/›>] |::|\//, 1)].find(start => names.has(start)),
  )
  const loose = groupBy(bySuite.get(undefined) ?? [], line =>
    line.verdict === 'errored' && !line.shape.startsWith('trailing') ? 'failed' : line.verdict,
  )
  const sum = sumOf(suites)
  if (loose.get('passed')?.length !== sum.passed) loose.delete('passed')
  for (const queue of loose.values()) queue.reverse()

  const cases = suites.flatMap(({ name, tally }) => {
    const full = completed(tally)
    const own = bySuite.get(name) ?? []
    bySuite.delete(name)
    const named = own.map(line =>
      caseOfLine({ ...line, name: line.name.slice(name.length).replace(/^[\s/›>:]+/, '') || line.name }, name),
    )
    const counts = countOutcomes(named)
    for (const outcome of ['passed', 'failed', 'skipped'] as const) {
      for (let line; counts[outcome]++ < full[outcome] && (line = loose.get(outcome)?.pop());)
        named.push(caseOfLine(line, name))
    }
    return fillToTotals(named, full, name)
  })
  return cases.concat([...loose.values()].flat().map(line => caseOfLine(line, '')))
}
