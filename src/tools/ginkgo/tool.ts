import { loadErrorReader } from '../../read/console/load-error.js'
import type { Tool } from '../../read/tool.js'
import { ginkgoJunit } from './junit.js'
import { goTests } from '../languages/go.js'
import { ginkgoMarkers } from './markers.js'

/** A suite is a Go test, so Go's readers find it, with or without the `ginkgo` command. */
export const ginkgoTool: Tool = {
  name: 'Ginkgo',
  consoles: [
    loadErrorReader({
      format: 'Ginkgo',
      opens: /^Failed to compile (?<file>\S+):$/,
      continues: /^(?:$|# |\t|\S+\.go:\d+)/,
      message: /^\S+\.go:\d+(?::\d+)?: (.*)/m,
      exitCode: 1,
    }),
  ],
  junit: ginkgoJunit,
  errorText(lines) {
    // Gomega dumps the error's fields around its words.
    if (!/^\s*(?:\[FAILED\] )?(?:Unexpected error:|Expected success, but got an error:)$/m.test(lines.join('\n')))
      return undefined
    return lines.filter(line => !/^\s*(?:\[FAILED\] )?(?:Expected success, |Unexpected error:)/.test(line))
  },
  gaveUp: /^ *Found no test suites\b/,
  calls: { program: /\bginkgo\b/, stopsEarly: / --?(?:ginkgo\.)?fail-?fast\b/i },
  testFiles: { kinds: [goTests] },
  focus: { syntax: ginkgoMarkers },
  docs: {
    command: '`ginkgo -v -r`, or `go test -v`',
    notes: 'Unseen: skip reasons without `-v`. The specs of a passing suite under plain `go test` or gotestsum.',
    checked: '1.16.5; 2 from source',
  },
}
