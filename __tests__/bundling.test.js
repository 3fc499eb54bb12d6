// What scripts/lean-start.js assumes of libraries, which their docs do not promise.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, runCli, workspace } from './support/gate.js'
import { passing, suite } from './support/junit.js'

test('the bundle holds no HTTP client or XML writer in what every run loads', () => {
  const loaded = new Set(
    readdirSync(join(ROOT, 'dist')).filter(file => /^(?:action|step|after-the-command)\b/.test(file)),
  )
  const textOf = file => readFileSync(join(ROOT, 'dist', file), 'utf8')
  for (const file of loaded)
    for (const [, chunk] of textOf(file).matchAll(/require\("\.\/(chunk-\w+\.js)"\)/g)) loaded.add(chunk)
  const text = [...loaded].map(textOf).join('')
  expect(text).toContain('ghadelimiter_')
  expect(text).not.toMatch(/ACTIONS_ID_TOKEN_REQUEST_URL|suppressEmptyNode/)
})

test.each([
  ['ISO-8859-1', 'latin1'],
  ['UTF-16', 'utf16le'],
])('the bundle knows the encoding %s without the tables that it leaves out', async (label, encoding) => {
  const text = `${encoding === 'utf16le' ? '\ufeff' : ''}<?xml version="1.0" encoding="${label}"?>${suite(passing('café'))}`
  const cwd = workspace({ 'report.xml': Buffer.from(text, encoding) })
  expect((await runCli(['--json', '--reports', 'report.xml'], { cwd })).stdout).toContain('"café"')
})
