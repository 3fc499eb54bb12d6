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

test.each([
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
