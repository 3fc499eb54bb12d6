import type { Tool } from '../../read/tool.js'
import { rspec } from './console.js'
import { rspecLines } from './error-text.js'
import { rspecJson } from './json.js'
import { rubyMarkers, rubyTests } from '../languages/ruby.js'

export const rspecTool: Tool = {
  name: 'RSpec',
  consoles: [rspec],
  formats: [rspecJson],
  errorText: rspecLines,
  gaveUp:
    /^(?:No examples found\.$|While loading .* RSpec will now quit|To use `--only-failures`, you must|Please use --help for a listing of valid options|bundler: (?:command not found|failed to load command): rspec)/,
  calls: { program: /^bundle$|\brspec\b/, stopsEarly: / --fail-fast\b/, rerunsFailures: / --only-failures\b/ },
  testFiles: { kinds: [rubyTests], flag: '--format json' },
  focus: { syntax: rubyMarkers },
  docs: {
    command: '`rspec`',
    notes:
      'Unseen: examples lost to `--fail-fast` in `.rspec`, or to an `exit` when anything else was printed: set `min-tests`.',
    checked: '3.12',
  },
}
