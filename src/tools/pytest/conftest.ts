import { loadErrorReader } from '../../read/console/load-error.js'

/** An error in `conftest.py` ends pytest before its banner. */
export const pytestConftest = loadErrorReader({
  format: 'pytest',
  opens: /^ImportError while loading conftest '(?<file>.+)'\.$/,
  continues: /^(?:E | |\S+:\d+: in )/,
  message: /^E {3}(\S.*)/m,
  exitCode: 4,
})
