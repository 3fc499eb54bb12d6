import type { Tool } from '../../read/tool.js'
import { pytestConftest } from './conftest.js'
import { pytest } from './console.js'
import { pytestLines } from './error-text.js'
import { pytestJunit } from './junit.js'
import { pythonTests } from '../languages/python.js'
import { pytestHook } from './hook.js'

export const pytestTool: Tool = {
  name: 'pytest',
  consoles: [pytest, pytestConftest],
  junit: pytestJunit,
  errorText: pytestLines,
  gaveUp:
    /^INTERNALERROR> Traceback|^!+ _pytest\.outcomes\.Exit: |^ERROR: (?:while parsing the following warning|usage: \S*(?:pytest|__main__\.py|py\.test) |file or directory not found: |\S+\.(?:ini|cfg|toml):(?:\d+:)? |not found: \S+::|(?:Missing required plugins|Unknown config option): )/,
  calls: { program: /\bpy\.?test\b/, rerunsFailures: / --(?:lf|last-failed)\b/ },
  testFiles: { kinds: [pythonTests], flag: '--junitxml=report.xml' },
  hook: pytestHook,
  docs: {
    command: '`pytest`',
    notes: 'Unseen: skip reasons in a container, without a report or `-rfEs`. The names of passing tests without `-v`.',
    checked: '9.1.1 and 6.2.5, pytest-sugar 1.1 and pytest-pretty 1.3',
  },
}
