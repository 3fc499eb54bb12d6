import type { Tool } from '../../read/tool.js'
import { failsafeSummary, surefireText, withoutToldSummaries } from './companions.js'
import { maven } from './console.js'
import { jvmTests } from '../languages/jvm.js'

export const mavenTool: Tool = {
  name: 'Maven',
  consoles: [maven],
  usualReports: '**/target/{surefire,failsafe}-reports/TEST-*.xml',
  formats: [failsafeSummary, surefireText],
  joinReports: withoutToldSummaries,
  companionPaths:
    /(?:^|\/)(?:surefire|failsafe)-reports\/(?:[^/]+\/)*[^/]+(?:-output\.txt|\.(?:dump|dumpstream|html|css|js|png|gif))$/,
  gaveUp:
    /^\[ERROR\] (?:The goal you specified requires a project|Unknown lifecycle phase|Could not find the selected project)/,
  calls: { program: /\bmvnw?\b/ },
  testFiles: { kinds: [jvmTests] },
  docs: {
    command: '`mvn -B verify`',
    notes:
      'A module that `skipTests` left out while others ran is one skip. So is a class that an assumption left out.',
    checked: 'Maven 3.8.7 with Surefire 3.2.5 and 2.22.3, also under `-T`; Failsafe from source',
  },
}
