import type { JunitHabits } from '../../read/junit/habits.js'
import type { Tool } from '../../read/tool.js'
import { children, descendants, type XmlElement } from '../../read/xml/element.js'

const isOwn = (root: XmlElement): boolean => root.attributes.name === 'TAP Tests'

/** A test is there twice: as a suite of its assertions, and as a case beside that suite. Its headers count both, and more. */
const junit: JunitHabits = {
  total: root => (isOwn(root) ? 0 : undefined),
  signed: {
    wrote: (_, root) => isOwn(root),
    listsEachOnce: true,
    cases(cases, _, suite) {
      const tests = new Map(children(suite, 'testsuite').map(test => [test.attributes.name, test]))
      return cases.filter(({ name, outcome }) => {
        const test = tests.get(name)
        return !test || (outcome === 'failed' && !showsFailure(test))
      })
    },
  },
}

const showsFailure = (test: XmlElement): boolean => descendants(test, 'failure').length > 0

export const nodeTapTool: Tool = {
  name: 'node-tap',
  junit,
  gaveUp: /^No (?:valid )?test files found/,
  calls: { program: /^ *(?:npx )?tap(?: |$)/ },
  docs: { command: '`tap`', notes: 'Read as TAP. A case is an assertion.', checked: '21.8' },
}
