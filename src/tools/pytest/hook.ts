import type { RunnerHook } from '../../read/test-source.js'

export const SKIP_HINT =
  'pytest does not print why it skipped a test. Add `-rfEs`, so that a skip for a missing key shows as blind.'

export const pytestHook: RunnerHook = {
  name: 'pytest',
  sign: /\bpy\.?test\b/,
  projectFiles: ['pyproject.toml', 'pytest.ini', 'setup.cfg', 'tox.ini', 'Makefile'],
  pythonModule: '_pytest.config',
  answers: SKIP_HINT,
}
