import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, workspace } from './support/gate.js'

test('the demo shows all three verdicts with nothing installed, and the README quotes it', () => {
  const cwd = workspace()
  for (const path of ['dist', 'examples', 'package.json'])
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true })
  const { status, stdout } = spawnSync(process.execPath, ['examples/demo.js'], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: '0' },
  })

  expect(stdout.match(/\b(?:Pass|Fail|Blind)(?=:)/g)).toEqual(['Pass', 'Fail', 'Blind', 'Blind'])
  expect(status).toBe(0)
  const [, quoted] = /```console\n([^]*?)```/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))
  const lines = quoted.split('\n').filter(line => !line.startsWith('$'))
  for (const line of lines) expect(stdout).toContain(line)
})
