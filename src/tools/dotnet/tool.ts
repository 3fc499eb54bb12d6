import { companion } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { msbuild } from './msbuild.js'
import { testingPlatform } from './testing-platform.js'
import { trx } from './trx.js'
import { vstest } from './vstest.js'

export const dotnetTool: Tool = {
  name: 'dotnet test',
  consoles: [msbuild, testingPlatform, vstest],
  usualReports: '**/TestResults/**/*.trx',
  // `--blame` notes the order of the tests.
  formats: [trx, companion('xml', root => root.name === 'TestSequence')],
  calls: { program: /^dotnet$|\bdotnet test\b/ },
  docs: {
    command: '`dotnet test --logger trx`',
    notes: 'Unseen: skip reasons without the TRX. A console in a language other than English.',
    checked: 'SDK 10.0.401 with a small test adapter; Microsoft.Testing.Platform from source',
  },
}
