import { existsSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { claimFolder } from '../../src/inject/folder.js'
import { inject } from '../../src/inject/inject.js'
import { workspace } from '../support/gate.js'
import { describeOnPosix } from '../support/posix.js'

test('runs in turn share a path, runs side by side do not, and only the preload stays', () => {
  const env = { RUNNER_TEMP: workspace() }
  const [first, beside] = [claimFolder('a', env), claimFolder('a', env)]
  first.release()
  expect([existsSync(first.preload), existsSync(first.run)]).toEqual([true, false])
  expect(beside.preload).not.toBe(first.preload)
  expect(claimFolder('a', env).preload).toBe(first.preload)
})

test('a hook that cannot be set up leaves the environment alone, and says so', async () => {
  const root = workspace({ file: '' })
  const env = { RUNNER_TEMP: join(root, 'file') }
  const hook = { name: 'calls', node: true, pythonModules: [], options: () => ({}) }
  const injection = await inject(hook, { script: '', env, root, directory: root }, 'ignore')
  expect(injection.env).toEqual(env)
  expect(injection.unwatched(true)).toEqual([{ runtime: 'Node', why: expect.stringContaining('could not be set up') }])
})

describeOnPosix('in a folder that users share', () => {
  test('anyone can read the preload, and nobody else the rest', () => {
    const { preload, run } = claimFolder('a', { RUNNER_TEMP: workspace() })
    expect([preload, run].map(path => statSync(path).mode & 0o777)).toEqual([0o644, 0o700])
  })

  test('a link at the usual path is not followed', () => {
    const [temp, elsewhere] = [workspace(), workspace()]
    symlinkSync(elsewhere, join(temp, `.measured-gate-a-${process.getuid()}`))
    claimFolder('a', { RUNNER_TEMP: temp })
    expect(existsSync(join(elsewhere, 'node_modules'))).toBe(false)
  })
})
