import { blinded } from '../classify/case-outcome.js'
import { type Endpoint, endpointName } from '../model/calls.js'
import { count } from '../model/counts.js'
import { casesOf, type Finding } from '../model/observation.js'
import { type Group, replaced } from './groups.js'

/** A script's check that nothing bad was said also holds when nothing was said. Its rows name no call, so counts tell. */
export function passesOnFlawedAnswers(
  groups: Group[],
  endpoints: Endpoint[],
): { groups: Group[]; findings: Finding[] } {
  const flawedAt = ({ empty, cutOff }: Endpoint): number => empty + cutOff
  const flawed = endpoints.filter(flawedAt)
  // A runner's tests may cut an answer on purpose, and the calls could be theirs.
  if (!flawed.length || groups.some(({ homeMade, cases }) => !homeMade && cases.length)) return { groups, findings: [] }
  const { passed, total, skipped } = count(casesOf(groups))
  const rows = total - skipped
  const evidenceOf = (endpoint: Endpoint): string =>
    `${flawedAt(endpoint)} of ${endpoint.answered} answers from ${endpointName(endpoint)} were empty or cut off`

  const useless = flawed.find(endpoint => flawedAt(endpoint) === endpoint.answered && endpoint.answered >= rows)
  if (useless) {
    const cause = { reason: 'no-score', evidence: `Passed, but ${evidenceOf(useless)}` } as const
    return { groups: replaced(groups, found => found.outcome === 'passed' && blinded(found, cause)), findings: [] }
  }
  // With one answer for each row, those that the other rows cannot have had were some pass's.
  const findings = flawed
    .filter(endpoint => endpoint.answered <= rows && flawedAt(endpoint) > rows - passed)
    .map((endpoint): Finding => {
      const evidence = `${evidenceOf(endpoint)}, and ${passed} of ${rows} cases passed`
      return { reason: 'no-score', subject: endpointName(endpoint), evidence }
    })
  return { groups, findings }
}
