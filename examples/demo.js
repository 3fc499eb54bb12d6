// Runs each example alone and then through the gate. It needs no install and no network.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'

const NO_CREDIT = { error: { code: 'insufficient_quota', message: 'You exceeded your current quota.' } }
const provider = createServer((_, response) => response.writeHead(429).end(JSON.stringify(NO_CREDIT)))
await once(provider.listen(0, '127.0.0.1'), 'listening')

const EXAMPLES = [
  ['A healthy suite', 'healthy.js', 0],
  ['A real bug', 'failing.js', 1],
  ['A suite that skips itself without a key', 'no-key.js', 2, { SHOP_API_KEY: '' }],
  [
    'A green suite whose provider, a stand-in on loopback, is out of credit',
    'detector.js',
    2,
    { OPENAI_BASE_URL: `http://127.0.0.1:${provider.address().port}/v1` },
  ],
]

async function exitCode(args, env, stdio) {
  const cwd = fileURLToPath(new URL('.', import.meta.url))
  const [code] = await once(spawn(process.execPath, args, { cwd, env: { ...process.env, ...env }, stdio }), 'exit')
  return code
}

for (const [title, file, expected, env] of EXAMPLES) {
  const args = ['--test-reporter=spec', file]
  console.log(`\n━━ ${title}\n$ measured-gate -- node ${args.join(' ')}\n`)
  const alone = await exitCode(args, env, 'ignore')
  const gated = await exitCode(['../dist/cli.js', '--', process.execPath, ...args], env, 'inherit')
  console.log(`\nExit code: ${alone} alone, ${gated} through the gate.`)
  if (gated !== expected) process.exitCode = 1
}
provider.close().closeAllConnections()
