import type { JunitHabits } from '../../read/junit/habits.js'
import { child } from '../../read/xml/element.js'

const SPEC = /^\[It\] /
const SUITE_NODE = /^\[\w+(?: \(Suite\))?\]/

/** Version 2 lists its suite's hooks among the specs. */
export const ginkgoJunit: JunitHabits = {
  signed: {
    wrote: suite =>
      !!child(suite, 'properties')?.children.some(({ attributes }) => attributes.name === 'SuiteSucceeded'),
    cases: cases =>
      cases.flatMap(found => {
        if (SPEC.test(found.name) || !SUITE_NODE.test(found.name))
          return { ...found, name: found.name.replace(SPEC, '') }
        return found.outcome === 'passed' ? [] : { ...found, whole: true }
      }),
  },
}
