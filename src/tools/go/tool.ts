import type { Tool } from '../../read/tool.js'
import { goTest } from './console.js'
import { goLines } from './error-text.js'
import { goJson, goJsonReport, goJsonLog } from './json.js'
import { goJunit } from './junit.js'
import { ginkgoMarkers } from '../ginkgo/markers.js'
import { goTests } from '../languages/go.js'

export const goTool: Tool = {
  name: 'go test',
  consoles: [goJson, goTest],
  formats: [goJsonReport, goJsonLog],
  junit: goJunit,
  errorText: goLines,
  gaveUp:
    /^(?:go: (?:warning: ".*" matched no packages|go\.mod file not found|cannot find main module|-race requires cgo)|no packages to test$|pattern \S+: (?:lstat|directory prefix) )/,
  calls: { program: /^go$|\bgo test\b/, stopsEarly: / --?failfast\b/ },
  testFiles: { kinds: [goTests], flag: '-v' },
  focus: { syntax: ginkgoMarkers },
  docs: {
    command: '`go test -json ./...` or `-v`',
    notes:
      'Unseen: without `-v` or `-json`, a passing package is one case and skips are hidden. A package whose `TestMain` exits 0 before any test is one passed case, unless `-json` or its own note of a skip shows otherwise. `t.Log` and `t.Error` look alike. A parent counts beside its subtests.',
    checked: '1.26.3 and 1.19.8',
  },
}
