import { execFileSync } from 'node:child_process'
import { appendFileSync, chmodSync, existsSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { trackedUnchanged } from '../../src/read/reports/freshness.js'
import { git } from '../../src/run/git.js'
import { runAction, workspace } from '../support/gate.js'
import { passing, suite } from '../support/junit.js'
import { commitAll, describeOnPosix } from '../support/posix.js'

const REPORT = suite(passing('adds'))

describeOnPosix("a stranger's git config", () => {
  const filter = (name, key) => [`[filter "${name}"]\n${key} = touch ran\nrequired = true\n`, `* filter=${name}\n`]

  function repositoryWith(config, attributes = '') {
    const cwd = workspace({ 'report.xml': REPORT })
    commitAll(cwd)
    appendFileSync(join(cwd, '.git/config'), config)
    writeFileSync(join(cwd, '.gitattributes'), attributes)
    // With another time, git has to compare the content.
    utimesSync(join(cwd, 'report.xml'), 1, 1)
    return cwd
  }

  test.each([
    ['a file monitor', '[core]\nfsmonitor = "touch ran; false"\n', ''],
    ['a clean filter', ...filter('tidy', 'clean')],
    ['a filter process', ...filter('tidy', 'process')],
    ['a filter with an odd name', ...filter('a=b', 'clean')],
  ])('%s is not run, though plain git runs it', async (_, config, attributes) => {
    const cwd = repositoryWith(config, attributes)
    await git(cwd, 'ls-files', '-z')
    await git(cwd, 'ls-files', '-z', '--modified')
    await git(cwd, 'diff-index', '-z', '--name-only', 'HEAD')
    expect(existsSync(join(cwd, 'ran'))).toBe(false)
    execFileSync('sh', ['-c', 'git ls-files --modified || true'], { cwd, stdio: 'ignore' })
    expect(existsSync(join(cwd, 'ran'))).toBe(true)
  })

  test('a partial clone fetches nothing', async () => {
    const remote = '[remote "origin"]\nurl = .\npromisor = true\nuploadpack = "touch ran; false"\n'
    const cwd = repositoryWith(`${remote}[protocol "file"]\nallow = always\n`)
    await git(cwd, 'diff-index', '--cached', '1'.repeat(40))
    expect(existsSync(join(cwd, 'ran'))).toBe(false)
  })

  test('the action runs none of it, and still knows a tracked report', async () => {
    const [config, attributes] = filter('tidy', 'clean')
    const cwd = repositoryWith(`${config}[core]\nfsmonitor = "touch ran; false"\n`, attributes)
    const { outputs } = await runAction({ reports: 'report.xml' }, { cwd })
    expect([outputs.reasons, existsSync(join(cwd, 'ran'))]).toEqual(['stale-report', false])
  })
})

describeOnPosix('git', () => {
  test('gets no token, input or secret', async () => {
    const cwd = workspace({ 'report.xml': REPORT, 'bin/git': '#!/bin/sh\nenv > seen\n' })
    chmodSync(join(cwd, 'bin/git'), 0o755)
    const env = { PATH: join(cwd, 'bin') + delimiter + process.env.PATH, ACTIONS_RUNTIME_TOKEN: 'x1', DEPLOY: 'x1' }
    await runAction({ reports: 'report.xml', token: 'x1' }, { cwd, env })
    expect(readFileSync(join(cwd, 'seen'), 'utf8')).not.toMatch(/=x1$|INPUT_/m)
  })

  test('a tracked report is old behind a link too, until it changes', async () => {
    const cwd = workspace({ 'kept/report.xml': REPORT })
    commitAll(cwd)
    symlinkSync('kept', join(cwd, 'folder'))
    symlinkSync('kept/report.xml', join(cwd, 'file.xml'))
    const paths = ['folder/report.xml', 'file.xml']
    expect([...(await trackedUnchanged(paths, cwd, cwd))]).toEqual(paths)
    appendFileSync(join(cwd, 'kept/report.xml'), '\n')
    expect([...(await trackedUnchanged(paths, cwd, cwd))]).toEqual([])
  })
})
