import type { XmlElement } from '../xml/element.js'

// The format has no owner, so writers spell each outcome in many ways.

type Mark = 'failure' | 'error' | 'skip' | 'retry'

const marking = (mark: Mark, names: string): [string, Mark][] => names.split(' ').map(name => [name, mark])

const ELEMENTS = new Map([
  ...marking('failure', 'failure failed fail'),
  ...marking('error', 'error'),
  // Ant's `aborted` is an assumption that did not hold.
  ...marking('skip', 'skipped skip ignored disabled pending aborted'),
  ...marking('retry', 'flakyfailure flakyerror rerunfailure rerunerror'),
])

const SKIPPED_STATUS =
  /^(?:skip|skipped|disabled|not[ _-]?(?:run|executed)|ignored|pending|suppressed|untested|todo|inconclusive|excluded|undefined)$/i
const FAILED_STATUS =
  /^(?:fail|failed|failure|error|errored|broken|timed?[ _-]?out|crash(?:ed)?|aborted|cancell?ed|interrupted|ambiguous)$/i

export const markOf = ({ name }: XmlElement): Mark | undefined => ELEMENTS.get(name.toLowerCase())

export const marked = (testcase: XmlElement, mark: Mark): XmlElement[] =>
  testcase.children.filter(element => markOf(element) === mark)

export const failuresOf = (testcase: XmlElement): XmlElement[] =>
  testcase.children.flatMap(element => {
    if (element.name === 'failures' || element.name === 'errors') return failuresOf(element)
    const mark = markOf(element)
    return mark === 'failure' || mark === 'error' ? [element] : []
  })

/** What a case's attributes say of it, where they say more than that it passed. */
export function statedOutcome({ attributes }: XmlElement): 'failed' | 'skipped' | undefined {
  const { status, result, failures, errors, skipped, ignored } = attributes
  if ((status ?? result ?? failures ?? errors ?? skipped ?? ignored) === undefined) return undefined
  const says = (words: RegExp): boolean => words.test(status ?? '') || words.test(result ?? '')
  if (says(FAILED_STATUS) || Number(failures) > 0 || Number(errors) > 0) return 'failed'
  return says(SKIPPED_STATUS) || skipped === 'true' || ignored === 'true' ? 'skipped' : undefined
}
