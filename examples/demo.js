// Runs each example alone and then through the gate. It needs no install and no network.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const cwd = fileURLToPath(new URL('.', import.meta.url))
const env = { ...process.env, SHOP_API_KEY: '' }
const EXAMPLES = [
  ['A healthy suite', ['--test-reporter=spec', 'healthy.js'], 0],
  ['A real bug', ['--test-reporter=spec', 'failing.js'], 1],
  ['A suite that skips itself without a key', ['--test-reporter=spec', 'no-key.js'], 2],
  ['An eval whose account is out of credit', ['out-of-credit.js'], 2],
]

for (const [title, args, expected] of EXAMPLES) {
  console.log(`\n━━ ${title}\n$ measured-gate -- node ${args.join(' ')}\n`)
  const alone = spawnSync(process.execPath, args, { cwd, env })
  const gated = spawnSync(process.execPath, ['../dist/cli.js', '--', 'node', ...args], { cwd, env, stdio: 'inherit' })
  console.log(`\nExit code: ${alone.status} alone, ${gated.status} through the gate.`)
  if (gated.status !== expected) process.exitCode = 1
}
