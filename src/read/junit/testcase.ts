import type { CaseFacts } from '../../model/case.js'
import type { ReadCase } from '../reading.js'
import { attribute, child, children, numberAttribute, text, type XmlElement } from '../xml/element.js'
import type { Dialect } from './dialects.js'
import { readFailure } from './failure.js'
import { failuresOf, marked, statedOutcome } from './marks.js'

/** ctest files these under "skipped", and fails the run for them. */
const CTEST_NOT_RUN =
  /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed|Missing Configuration)/
const NODE_FILTERED = 'test name does not match pattern'
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/

/** PHPUnit writes its warning about a test, such as one with no assertion, as an error. */
const isRisky = ({ attributes }: XmlElement): boolean =>
  /^PHPUnit.*(?:Risky|Unintentionally|OutputError)/.test(attributes.type ?? '')

/** Undefined for an element that stands for no test. */
export function readTestcase(
  element: XmlElement,
  parent: XmlElement,
  suiteName: string,
  { tool }: Dialect,
): ReadCase | undefined {
  const name = attribute(element, 'name')?.trim() ?? ''
  const classname = attribute(element, 'classname')?.trim() ?? ''
  // Jest and Mocha repeat the test's title as its class, and node:test says only "test".
  const suite = !classname || classname === 'test' || name.endsWith(classname) ? suiteName : classname
  const { file, line, assertions } = element.attributes
  const passed: ReadCase = { outcome: 'passed', name, suite, file: file ?? parent.attributes.file }
  // pytest counts lines from 0.
  if (line) passed.line = (numberAttribute(element, 'line') ?? 0) + Number(tool === 'pytest') || undefined
  if (assertions) passed.assertions = numberAttribute(element, 'assertions')

  const standsForFile =
    name === classname
      ? tool === 'vitest'
      : classname === 'test' && parent.name === 'testsuites' && isOwnFile(name, file)
  if (element.children.length || statedOutcome(element)) {
    const found = readOutcome(element, standsForFile ? { ...passed, whole: true } : passed)
    if (found.outcome !== 'passed' || !standsForFile) return found
  }
  // pytest leaves a nameless element where it stopped; node:test counts a file in which nothing ran as a pass.
  return (tool === 'pytest' && !name) || (standsForFile && tool !== 'vitest') ? undefined : passed
}

const isOwnFile = (name: string, file: string | undefined): boolean =>
  SCRIPT_FILE.test(name) && (file?.endsWith(name) ?? !name.includes(' '))

function readOutcome(element: XmlElement, facts: CaseFacts): ReadCase {
  const failures = failuresOf(element).filter(failure => !isRisky(failure))
  const [skipped] = marked(element, 'skip')
  const skipType = attribute(skipped, 'type')
  const stated = statedOutcome(element)
  // node:test lets a test go on after `t.todo()` or `t.skip()`, and does not count what it then throws.
  const isExcused = skipType === 'todo' || (skipType === 'skipped' && 'failure' in element.attributes)

  if (!isExcused && (failures.length || (stated === 'failed' && skipped?.name !== 'aborted'))) {
    return readFailure(failures, element, facts)
  }
  if (!skipped && stated !== 'skipped') {
    // Without a final failure, even a rerun element means that some attempt passed.
    return marked(element, 'retry').length
      ? { ...facts, outcome: 'passed', flaky: true }
      : { ...facts, outcome: 'passed' }
  }
  const message = skipMessage(element, skipped)
  if (/xfail/i.test(skipType ?? '') && !message.startsWith('[NOTRUN]')) return { ...facts, outcome: 'passed' }
  if (CTEST_NOT_RUN.test(message)) {
    const trace = text(child(element, 'system-out'))
    return message.startsWith('Unable')
      ? { ...facts, outcome: 'blind', reason: 'missing-tool', message: trace || message }
      : { ...facts, outcome: 'failed', message, trace }
  }
  if (message === NODE_FILTERED) return { ...facts, outcome: 'skipped', message, filtered: true }
  return { ...facts, outcome: 'skipped', message: skipType === 'todo' ? 'todo' : message || undefined }
}

/** Each runner keeps the reason somewhere else. */
function skipMessage(element: XmlElement, skipped: XmlElement | undefined): string {
  const message = attribute(skipped, 'message') ?? ''
  // ctest
  if (message.startsWith('SKIP_')) return text(child(element, 'system-out')) || message
  // pytest, for a whole module
  if (message === 'collection skipped')
    return /'Skipped: (.*)'\)$|"Skipped: (.*)"\)$/s.exec(text(skipped))?.slice(1).join('') ?? text(skipped)
  // gotestsum keeps the test's transcript, whose last message is the reason.
  const transcript =
    message.startsWith('=== RUN') && message.split('\n').findLast(line => /^\s+\S+\.go:\d+: /.test(line))
  if (message.startsWith('=== RUN')) return transcript ? transcript.replace(/^\s+\S+ /, '') : ''
  // Playwright
  const property = children(child(element, 'properties'), 'property').find(
    ({ attributes }) => attributes.name === 'skip' || attributes.name === 'fixme',
  )
  const body = text(skipped).replace(/\n\s+at [^]*/, '')
  return (
    attribute(property, 'value') ??
    (/^(?:|true|(?:test(?: ?case)? )?(?:was )?(?:skipped|ignored|disabled)\.?)$/i.test(message) ? body : message)
  )
}

/** A suite that was skipped as a whole may list no test. */
export const readSuiteSkip = (element: XmlElement, suite: string): ReadCase => ({
  outcome: 'skipped',
  name: suite,
  suite,
  message: skipMessage(element, element) || undefined,
})

/** An error that sits directly in a suite: none of its tests got to run. */
export const readSuiteError = (element: XmlElement, suite: string): ReadCase =>
  readFailure([element], element, { name: suite, suite, whole: true })
