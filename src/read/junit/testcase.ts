import type { PassedCase } from '../../model/case.js'
import { memoised } from '../../model/memoised.js'
import type { ReadCase } from '../reading.js'
import { secondsIn } from '../seconds.js'
import { attribute, numberAttribute, text, type XmlElement } from '../xml/element.js'
import { readFailure } from './failure.js'
import { firstAnswer, type KnownHabits } from './habits.js'
import { statedOutcome, failuresOf, marked } from './marks.js'

const BARE_SKIP = /^(?:|true|(?:test(?: ?case)? )?(?:was )?(?:skipped|ignored|disabled)\.?)$/i

/** Cases that took the same time share one number, which V8 would keep apart from each. */
const secondsOf = memoised(secondsIn)

export function readTestcase(
  element: XmlElement,
  parent: XmlElement,
  suiteName: string,
  habits: KnownHabits,
): ReadCase {
  const name = attribute(element, 'name')?.trim() ?? ''
  const classname = attribute(element, 'classname')?.trim() ?? ''
  // Some writers repeat the test's title as its class, or say only "test".
  const suite = !classname || classname === 'test' || name.endsWith(classname) ? suiteName : classname
  const { file, line, assertions, time } = element.attributes
  const passed: PassedCase = {
    outcome: 'passed',
    name,
    suite,
    file: file ?? parent.attributes.file,
    seconds: secondsOf(time ?? ''),
  }
  if (line) passed.line = numberAttribute(element, 'line') || undefined
  if (assertions) passed.assertions = numberAttribute(element, 'assertions')
  if (!element.children.length && !statedOutcome(element)) return passed

  const found = readOutcome(element, passed, habits)
  return found.outcome === 'passed' ? found : (firstAnswer(habits.amend, found, element) ?? found)
}

function readOutcome(element: XmlElement, passed: PassedCase, habits: KnownHabits): ReadCase {
  const failures = failuresOf(element).filter(failure => !habits.isWarning.some(isWarning => isWarning(failure)))
  const skipped = skipOf(element)
  const skipType = attribute(skipped, 'type')
  const stated = statedOutcome(element)
  // A test may go on after it has marked itself todo or skipped, and what it then throws does not count.
  const isExcused = skipType === 'todo' || (skipType === 'skipped' && 'failure' in element.attributes)

  if (!isExcused && (failures.length || (stated === 'failed' && skipped?.name !== 'aborted')))
    return readFailure(failures, passed, habits)
  // Without a final failure, even a rerun element means that some attempt passed.
  if (!skipped && stated !== 'skipped') return marked(element, 'retry').length ? { ...passed, flaky: true } : passed
  return { ...passed, outcome: 'skipped', message: skipType === 'todo' ? 'todo' : skipReason(skipped) }
}

export const skipOf = (testcase: XmlElement): XmlElement | undefined => marked(testcase, 'skip')[0]

export function skipReason(skipped: XmlElement | undefined): string | undefined {
  const message = attribute(skipped, 'message') ?? ''
  return (BARE_SKIP.test(message) ? text(skipped).replace(/\n\s+at [^]*/, '') : message) || undefined
}
