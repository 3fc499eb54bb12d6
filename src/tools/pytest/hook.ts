import type { RunnerHook } from '../../read/test-source.js'

export const SKIP_HINT =
  'pytest does not print why it skipped a test. Add `-rfEs`, so that a skip for a missing key shows as blind.'

export const pytestHook: RunnerHook = {
  name: 'pytest',
  sign: /\bpy\.?test\b/,
  projectFiles: ['pyproject.toml', 'pytest.ini', 'setup.cfg', 'tox.ini', 'Makefile'],
  pythonModule: '_pytest.config',
  // pytest's default is -rfE. The last -r wins, and the variable comes after the configuration.
  fallback: {
    variable: 'PYTEST_ADDOPTS',
    flag: '-rfEs',
    unless: /PYTEST_ADDOPTS|no:terminal|(?<![\w-])-[lqsvx]*r["', ]{0,4}[fEsxXpPaAwN]+\b/,
  },
  answers: SKIP_HINT,
}
