import type { Tool } from '../../read/tool.js'
import { gotestsum } from './console.js'
import { ginkgoMarkers } from '../ginkgo/markers.js'
import { goTests } from '../languages/go.js'

export const gotestsumTool: Tool = {
  name: 'gotestsum',
  consoles: [gotestsum],
  calls: { program: /\bgotestsum\b/, stopsEarly: / --?(?:failfast|max-fails)\b/ },
  testFiles: { kinds: [goTests], flag: '--junitfile junit.xml' },
  focus: { syntax: ginkgoMarkers },
  docs: {
    command: '`gotestsum --junitfile junit.xml`',
    notes:
      "Unseen: the names of passing tests, without a report or `--format testname`. A `syscall.Exit(0)`, without `--format standard-verbose`. Version 1.8.2 drops Go 1.26's compiler message.",
    checked: '1.8.2; the `github-actions` format of later versions from source',
  },
}
