import type { Tool } from '../../read/tool.js'
import { gradle } from './console.js'
import { jvmTests } from '../languages/jvm.js'
import { gradleJunit } from './junit.js'

export const gradleTool: Tool = {
  name: 'Gradle',
  consoles: [gradle],
  usualReports: '**/build/test-results/**/*.xml',
  companionPaths: /(?:^|\/)test-results\/(?:[^/]+\/)+binary\/[^/]+\.(?:bin|idx)$/,
  junit: gradleJunit,
  calls: { program: /\bgradlew?\b/, stopsEarly: / --fail-fast\b/ },
  testFiles: { kinds: [jvmTests] },
  docs: {
    command: '`./gradlew test`',
    notes:
      'Unseen: `System.exit(0)` in a test before version 9, which is one skip: set `min-tests`. Cached tasks under `-q`. That the test-retry plugin retried a test, without `mergeReruns = true`: the failed attempt counts.',
    checked: '9.3.1; the test-retry plugin was not run',
  },
}
