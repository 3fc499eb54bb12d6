import { contradiction, type Finding } from '../../model/observation.js'
import { countersOf } from '../../read/home-made/counters.js'
import { rejected, type ReadCase } from '../../read/reading.js'
import type { Tool } from '../../read/tool.js'
import { at, isRecord, numberOf, records, stringOf } from '../../text/json.js'

/** What `runEvals` gives back: each scorer's mean, and a verdict only for gates and thresholds. */
export const mastraTool: Tool = {
  name: 'Mastra',
  formats: [
    {
      container: 'json',
      recognises: result =>
        isRecord(at(result, 'scores')) && numberOf(at(result, 'summary', 'totalItems')) !== undefined,
      read(result) {
        const items = numberOf(at(result, 'summary', 'totalItems')) ?? 0
        const cases =
          items > 0
            ? [...casesOf(result, 'gateResults', 'gates'), ...casesOf(result, 'thresholdResults', 'thresholds')]
            : []
        return {
          format: 'Mastra',
          cases,
          findings: againstVerdict(stringOf(at(result, 'verdict')), cases),
          ...countersOf({ scores: at(result, 'scores'), items }),
          // A gate that throws scores 0, and its error is only in the output.
          homeMade: true,
          isToolsOwn: true,
        }
      },
    },
  ],
}

const casesOf = (result: unknown, key: string, suite: string): ReadCase[] =>
  records(at(result, key)).map(({ id, passed, score, averageScore }) => {
    const facts = { name: stringOf(id) ?? '', suite, score: numberOf(score ?? averageScore) }
    return passed === true
      ? { ...facts, outcome: 'passed' }
      : rejected(facts, `Scored ${facts.score ?? 'nothing'} on average`)
  })

/** The gates of a single turn count towards the verdict too. */
const againstVerdict = (verdict: string | undefined, cases: ReadCase[]): Finding[] =>
  verdict === undefined || verdict === 'passed' || cases.some(({ outcome }) => outcome === 'failed')
    ? []
    : [contradiction(`The verdict is "${verdict}", and no gate or threshold shows a failure`)]
