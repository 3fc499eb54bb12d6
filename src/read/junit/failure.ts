import type { CaseFacts } from '../../model/case.js'
import type { ReadCase, ReadFailure } from '../reading.js'
import { attribute, numberAttribute, text, type XmlElement } from '../xml/element.js'
import type { KnownHabits } from './habits.js'
import { markOf, failuresOf } from './marks.js'

/** Messages that say only that the case failed. */
const BARE_MESSAGE = /^(?:|failed|failure|error|test failed|test failure|evaluation error)$/i
const ERROR_CLASS = /^[\w.$:\\]+(?:Error|Exception|Failure)$/

/** Some writers put the words in elements of their own. */
const bodyOf = (element: XmlElement): string => text(element) || element.children.map(text).join('\n')

export function readFailure(all: XmlElement[], facts: CaseFacts, habits: KnownHabits): ReadCase {
  const elements = decisive(all)
  const [first] = elements
  const errorClass = ERROR_CLASS.exec(attribute(first, 'type') ?? '')?.[0]
  const trace = withoutTitle([...new Set(elements.map(bodyOf))].join('\n\n').trim(), facts.name)
  const stated = attribute(first, 'message')?.trim() || (trace ? '' : (errorClass ?? ''))
  const message = BARE_MESSAGE.test(stated)
    ? (headOf(trace) ?? (trace ? '' : stated))
    : withType(stated, errorClass, trace)
  const found: ReadFailure = {
    ...facts,
    outcome: 'failed',
    file: attribute(first, 'file') ?? facts.file,
    line: numberAttribute(first, 'line') ?? facts.line,
    message,
    trace,
  }
  if (habits.notLoaded.some(sign => sign.test(stated) || sign.test(message) || sign.test(facts.suite)))
    return { ...found, outcome: 'blind', reason: 'not-built', whole: true }
  if ((!facts.name && facts.suite) || habits.wholeName.some(sign => sign.test(facts.name))) found.whole = true
  const causeUnknown = (!stated && !trace) || habits.lostCause.some(sign => sign.test(stated))
  return causeUnknown ? { ...found, message: stated, causeUnknown } : found
}

/** A check that did not hold stays a failure, whatever a teardown threw afterwards. */
function decisive(all: XmlElement[]): XmlElement[] {
  const checks = all.filter(element => markOf(element) === 'failure')
  return checks.length ? checks : all
}

/** The `message` attribute of a case's failure, as it was written. */
export const statedFailure = (testcase: XmlElement): string =>
  attribute(decisive(failuresOf(testcase))[0], 'message')?.trim() ?? ''

/** Some writers open with the test's name, which is no part of the error. */
function withoutTitle(trace: string, name: string): string {
  const title = /^[\w\\]+::(.*)\n/.exec(trace)
  return title?.[1]?.startsWith(name) ? trace.slice(title[0].length) : trace
}

/** The first line that is not the frame of a test's transcript. */
const headOf = (trace: string): string | undefined => /^(?![ \t]*(?:=== [A-Z]+ |--- FAIL|$)).*/m.exec(trace)?.[0].trim()

/** An exception's class tells an assertion from an outage, and some writers give it only as an attribute. */
function withType(message: string, type: string | undefined, trace: string): string {
  return type && !message.includes(type) && !trace.includes(type) ? `${type}: ${message}` : message
}
