import type { JunitHabits } from '../../read/junit/habits.js'
import { countIn } from '../../read/junit/header.js'

export const mochaJunit: JunitHabits = {
  wholeName: /"(?:before|after) (?:all|each)" hook/,
  placeholder: /^(?:Root Suite|Mocha Tests)$/,
  // Its suites also count the tests that a filter left out, so only the root is believed.
  total: root =>
    root.attributes.name === 'Mocha Tests' || root.children[0]?.attributes.name === 'Root Suite'
      ? countIn(root, 'tests')
      : undefined,
  // The root counts those that `--grep` left out. Only a failure ends a run early, so without one no others can be
  // missing. Cypress, whose root suite has a file, can lose results.
  deselected(root, cases, unskipped) {
    const { name, file } = root.children[0]?.attributes ?? {}
    if (name !== 'Root Suite' || file || cases.some(({ outcome }) => outcome !== 'passed' && outcome !== 'skipped'))
      return 0
    return Math.max(0, unskipped - cases.filter(({ outcome }) => outcome === 'passed').length)
  },
}
