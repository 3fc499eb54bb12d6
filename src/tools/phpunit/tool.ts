import type { Tool } from '../../read/tool.js'
import { phpunit } from './console.js'
import { phpTests } from './test-files.js'

export const phpunitTool: Tool = {
  name: 'PHPUnit',
  consoles: [phpunit],
  // A warning about a test, such as one with no assertion, is written as an error.
  junit: {
    isWarning: ({ attributes }) => /^PHPUnit.*(?:Risky|Unintentionally|OutputError)/.test(attributes.type ?? ''),
  },
  gaveUp:
    /^(?:Test (?:directory|file) ".*" not found|Cannot open (?:file|bootstrap script) "|Could not read (?:XML from file )?".*(?:phpunit[\w.-]*|\.xml(?:\.dist)?)")/,
  calls: { program: /\b(?:phpunit|paratest)\b/ },
  testFiles: { kinds: [phpTests], flag: '--log-junit junit.xml' },
  docs: {
    command: '`phpunit --display-skipped` (`--verbose` in 9)',
    notes:
      "Unseen: skip reasons without that flag: the JUnit report has none. An error's causes under `--testdox` in 9.",
    checked: '9.6.7; 10 and later, with `--compact`, from its own tests',
  },
}
