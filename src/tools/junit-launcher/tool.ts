import { companion } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { child } from '../../read/xml/element.js'
import { junitLauncher } from './console.js'
import { jvmTests } from '../languages/jvm.js'

export const junitLauncherTool: Tool = {
  name: 'JUnit console launcher',
  consoles: [junitLauncher],
  // The JUnit Platform's event log.
  formats: [companion('xml', root => root.name === 'events' && !!child(root, 'infrastructure'))],
  testFiles: { kinds: [jvmTests] },
  docs: {
    command: 'The default `--details=tree`, or `--reports-dir`',
    notes: 'Unseen: skip reasons with `--details=summary` or `flat` and no report.',
    checked: '1.9.1',
  },
}
