import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const here = path => fileURLToPath(new URL(path, import.meta.url))

/** Runs `use` in a fresh folder, and removes it. */
export async function inFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'gate-bench-'))
  try {
    return await use(folder)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** One whole Node process: its wall time, its own peak memory, and the end of what it printed. */
export async function timeNode(args, cwd, env = {}) {
  const peakFile = join(cwd, '.peak')
  const started = performance.now()
  const child = spawn(process.execPath, ['--require', here('peak-memory.cjs'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, PEAK_FILE: peakFile, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  let last = []
  child.stdout.on('data', chunk => (last = [...last.slice(-30), chunk]))
  await once(child, 'close')
  const seconds = (performance.now() - started) / 1000
  return { seconds, megabytes: Number(readFileSync(peakFile, 'utf8')) / 1024, tail: Buffer.concat(last).toString() }
}

export const ENTRY_POINTS = {
  action(inputs, cwd) {
    const files = { GITHUB_OUTPUT: join(cwd, '.output'), GITHUB_STEP_SUMMARY: join(cwd, '.summary') }
    for (const path of Object.values(files)) writeFileSync(path, '')
    const given = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])
    return timeNode([here('../dist/action.js')], cwd, { GITHUB_WORKSPACE: cwd, ...files, ...Object.fromEntries(given) })
  },
  cli: (inputs, cwd) =>
    timeNode([here('../dist/cli.js'), ...Object.entries(inputs).map(([name, value]) => `--${name}=${value}`)], cwd),
}

/** The run with the median time. A run whose headline lacks `expected` is no measurement. */
export async function median(times, run, expected = '') {
  const runs = []
  for (let turn = 0; turn < times; turn++) runs.push(await run())
  const wrong = runs.find(({ tail }) => !tail.includes(expected))
  if (wrong) throw new Error(`Expected "${expected}", and got:\n${wrong.tail.slice(-1500)}`)
  return runs.sort((a, b) => a.seconds - b.seconds)[times >> 1]
}

export const measured = count => `${count.toLocaleString('en-US')} of `
export const shown = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`
export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`)

export function table(title, ...heads) {
  console.log(`\n${title}\n`)
  row(...heads)
  row(...heads.map(() => '---'))
}
