import type { JunitHabits } from '../../read/junit/habits.js'
import { attribute, child, type XmlElement } from '../../read/xml/element.js'
import { endedInside } from './results.js'

const SCRIPT_FILE = /\.[cm]?[jt]sx?$/

/** A suite's element gets its name when the suite ends. */
const isUnended = ({ name }: XmlElement): boolean => name === 'undefined'

export const nodeJunit: JunitHabits = {
  signed: {
    wrote: suite => suite.name === 'testsuites' && attribute(child(suite, 'testcase'), 'classname') === 'test',
    listsEachOnce: true,
    // A file is a case of its own if it failed, and a pass if nothing in it ran.
    testcase(found) {
      const { name, file } = found
      if (!SCRIPT_FILE.test(name) || !(file?.endsWith(name) ?? !name.includes(' '))) return found
      return found.outcome === 'passed' ? undefined : { ...found, whole: true }
    },
  },
  lostCause: /^(?:test failed|test did not finish before its parent.*)$/,
  amend: found =>
    found.outcome === 'skipped' && found.message === 'test name does not match pattern'
      ? { ...found, filtered: true }
      : undefined,
  oddGroup: (element, parent) =>
    isUnended(element) && !isUnended(parent) ? endedInside(attribute(element, 'name') ?? '') : undefined,
}
