import { hookRunners } from '../../src/repository/runner-hooks.js'
import { pytestHook } from '../../src/tools/pytest/hook.js'
import { workspace } from '../support/gate.js'

async function flagsFor(script, files = {}, env = {}) {
  const root = workspace(files)
  const hooks = await hookRunners([pytestHook], { script, env, root, directory: root })
  hooks.close()
  return hooks.env.PYTEST_ADDOPTS
}

describe('where the command may drop the hook, pytest is asked for its skip reasons', () => {
  test.each([
    ['PYTHONPATH=src pytest', {}],
    ['pip install -r requirements.txt && PYTHONPATH=$PYTHONPATH:src pytest', {}],
    ['make test', { Makefile: 'test:\n\tPYTHONPATH=. pytest' }],
  ])('%s', async (script, files) => expect(await flagsFor(script, files)).toBe('-rfEs'))

  test("before the step's own flags, which win", async () => {
    expect(await flagsFor('PYTHONPATH=src pytest', {}, { PYTEST_ADDOPTS: '-rN' })).toBe('-rfEs -rN')
  })

  test.each([
    ['pytest.ini', '[pytest]\naddopts = -ra'],
    ['pyproject.toml', 'addopts = ["-r", "fx"]'],
    ['setup.cfg', 'addopts = -vrA'],
    ['tox.ini', 'addopts = -p no:terminal'],
  ])('unless %s has chosen', async (name, text) => {
    expect(await flagsFor('PYTHONPATH=src pytest', { [name]: text })).toBeUndefined()
  })
})
