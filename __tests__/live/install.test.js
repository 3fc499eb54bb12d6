// As a user installs it: from a tarball or a git URL, into an empty folder, with no registry.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT, workspace } from '../support/gate.js'

const SUITE = "require('node:test')('adds', () => require('node:assert').equal(1 + 1, Number(process.env.SUM)))"

function tarball() {
  const folder = workspace()
  return join(
    folder,
    execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT, encoding: 'utf8' }).trim(),
  )
}

/** What GitHub serves to a job, and to npm for a URL of its own. */
function archive() {
  const path = join(workspace(), 'archive.tgz')
  execFileSync('git', ['archive', '--prefix=measured-gate/', `--output=${path}`, 'HEAD'], { cwd: ROOT })
  return path
}

test('a job downloads under 100 files, with all that the action runs', () => {
  const files = execFileSync('tar', ['tzf', archive()], { encoding: 'utf8' }).match(/(?<=^measured-gate\/).*[^/\n]$/gm)
  const needed = execFileSync('git', ['ls-tree', '-r', '--name-only', 'HEAD', 'action.yml', 'dist'], {
    cwd: ROOT,
    encoding: 'utf8',
  })
  expect(files.length).toBeLessThan(100)
  expect(files).toEqual(expect.arrayContaining(needed.trim().split('\n')))
})

test.each([
  ["the repository's archive", archive],
  ['a tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`],
])('npx measured-gate gates a real suite, from %s', (_, source) => {
  const cwd = workspace({ 'package.json': '{}', 'shop.test.js': SUITE })
  execFileSync('npm', ['install', '--offline', '--no-audit', '--silent', source()], { cwd })
  const gate = SUM =>
    spawnSync('npx', ['--offline', 'measured-gate', '--', 'node', '--test'], {
      cwd,
      env: { ...process.env, SUM },
      encoding: 'utf8',
    })

  expect(gate('2')).toMatchObject({ status: 0, stdout: expect.stringContaining('Pass: 1 of 1 measured') })
  expect(gate('3').status).toBe(1)
  expect(readFileSync(join(cwd, 'node_modules/measured-gate/dist/licenses.txt'), 'utf8')).toMatch(
    /^fast-xml-parser .*\n\nMIT License/m,
  )
  expect(existsSync(join(cwd, 'node_modules/measured-gate/src'))).toBe(false)
})
