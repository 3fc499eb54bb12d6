import type { FormatOf } from '../../read/format.js'
import { errorFromParts, type ReadCase } from '../../read/reading.js'
import { at, numberOf, records, stringOf, strings, type JsonRecord } from '../../text/json.js'
import { UNDEFINED_STEP } from './undefined-step.js'

const NOT_RUN = new Set([undefined, 'skipped', 'pending', 'untested'])

/** A scenario is one case, with the steps and hooks of the background before it. behave writes nearly the same. */
export const cucumberJson: FormatOf<'json'> = {
  container: 'json',
  recognises: report =>
    records(report).some(({ keyword, elements }) => typeof keyword === 'string' && Array.isArray(elements)),
  read: report => ({ format: 'Cucumber JSON', cases: records(report).flatMap(scenariosOf) }),
}

function scenariosOf(feature: JsonRecord): ReadCase[] {
  const elements = records(feature.elements)
  return elements.flatMap((element, index) => {
    const above = elements[index - 1]
    if (element.type === 'background') return []
    return caseOf(feature, element, [...(above?.type === 'background' ? resultsOf(above) : []), ...resultsOf(element)])
  })
}

const withHooks = (owner: JsonRecord, inner: JsonRecord[]): JsonRecord[] => [
  ...records(owner.before),
  ...inner,
  ...records(owner.after),
]

/** behave gives no result to a step that did not run, and lists a background's steps again in each scenario. */
const resultsOf = (element: JsonRecord): JsonRecord[] =>
  records(
    withHooks(
      element,
      records(element.steps).flatMap(step => withHooks(step, [step])),
    ).map(({ result }) => result),
  )

function caseOf(feature: JsonRecord, scenario: JsonRecord, results: JsonRecord[]): ReadCase {
  const [, path, line] = /^(.+):(\d+)$/.exec(stringOf(scenario.location) ?? '') ?? []
  const facts = {
    name: stringOf(scenario.name)?.trim() ?? '',
    suite: stringOf(feature.name) ?? '',
    file: stringOf(feature.uri) ?? path,
    line: line ? Number(line) : numberOf(scenario.line),
  }
  const statusOf = ({ status }: JsonRecord): string | undefined => stringOf(status)?.toLowerCase()
  // Only behave gives the scenario a status of its own, which also tells of its hooks.
  const unpassed = [...results, ...(scenario.status ? [scenario] : [])].filter(result => statusOf(result) !== 'passed')
  const broken = unpassed.filter(result => !NOT_RUN.has(statusOf(result)))
  const failure = broken.find(result => result !== scenario && statusOf(result) !== 'undefined') ?? broken[0]
  if (failure && statusOf(failure) === 'undefined') return { ...facts, ...UNDEFINED_STEP }
  if (failure) {
    const words = stringOf(failure.error_message) ?? strings(failure.error_message).join('\n')
    return { ...facts, outcome: 'failed', ...errorFromParts('', words), causeUnknown: !words }
  }
  if (!unpassed.length && results.length > 0) return { ...facts, outcome: 'passed' }
  return { ...facts, outcome: 'skipped', message: stringOf(at(unpassed[0], 'error_message')) }
}
