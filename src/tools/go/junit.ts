import { incomplete } from '../../model/observation.js'
import type { JunitHabits } from '../../read/junit/habits.js'
import { countIn } from '../../read/junit/header.js'
import { attribute, type XmlElement } from '../../read/xml/element.js'
import { settleParents } from './subtests.js'

const NOT_BUILT = /^FAIL\s+\S+ \[(?:build|setup) failed\]$/m
const BUILD_CASE = /^\[(?:build|setup) failed\]$/

const isGoSuite = ({ children: [first] }: XmlElement): boolean =>
  first?.name === 'properties' && first.children.some(({ attributes }) => attributes.name === 'go.version')

/** As gotestsum and go-junit-report write it. */
export const goJunit: JunitHabits = {
  signed: { wrote: isGoSuite, cases: settleParents },
  wholeName: /^TestMain$/,
  amend(found) {
    if (found.outcome === 'failed') {
      const { name, trace = '' } = found
      const isUnbuilt = BUILD_CASE.test(name) || (name === 'TestMain' && NOT_BUILT.test(trace))
      return isUnbuilt ? { ...found, outcome: 'blind', reason: 'not-built', whole: true } : undefined
    }
    if (found.outcome !== 'skipped' || !found.message?.startsWith('=== RUN')) return undefined
    // A skip keeps the test's transcript, whose last message is the reason.
    const last = found.message.split('\n').findLast(line => /^\s+\S+\.go:\d+: /.test(line))
    return { ...found, message: last?.replace(/^\s+\S+ /, '') }
  },
  // gotestsum counts the compiler's lines as errors. Before Go 1.24 a package that did not build has no case,
  // and where no package loaded, the nameless root is all there is.
  unlisted(root, errors) {
    const [first] = root.children
    const isGo = first
      ? isGoSuite(first)
      : root.name === 'testsuites' && !attribute(root, 'name') && countIn(root, 'tests') === 0
    return isGo && !countIn(root, 'failures')
      ? incomplete(`The go tool printed ${errors} errors outside any test`)
      : undefined
  },
}
