import { spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const ACTION = join(ROOT, 'dist/action.js')
export const CLI = join(ROOT, 'dist/cli.js')

const folders = []
afterAll(() => folders.forEach(folder => rmSync(folder, { recursive: true, force: true })))

/** A fresh folder that holds `files`, removed after the test file. */
export function workspace(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gate-test-')))
  folders.push(folder)
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}

export function withInherited(env) {
  const inherited =
    process.platform === 'win32' ? ['PATH', 'SystemRoot', 'PATHEXT', 'TEMP', 'ComSpec'] : ['PATH', 'HOME']
  return { ...Object.fromEntries(inherited.map(name => [name, process.env[name]])), ...env }
}

function runNode(args, { cwd, env, onStart }) {
  const child = spawn(process.execPath, args, { cwd, env: withInherited(env) })
  onStart?.(child)
  const printed = { stdout: '', stderr: '' }
  for (const pipe of ['stdout', 'stderr']) child[pipe].setEncoding('utf8').on('data', text => (printed[pipe] += text))
  return new Promise(resolve => child.on('close', exitCode => resolve({ exitCode, ...printed })))
}

/** Runs the built command-line tool. */
export const runCli = (args, { cwd = workspace(), ...options } = {}) => runNode([CLI, ...args], { cwd, ...options })

export function outputsIn(path) {
  const entries = readFileSync(path, 'utf8').matchAll(/^(.+?)<<(\S+)\r?\n([^]*?)\r?\n\2$/gm)
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]))
}

/** Runs the built action as a runner does, and returns its exit code, outputs, summary and log. */
export async function runAction(inputs, { cwd = workspace(), env, event = {}, onStart, start = runNode } = {}) {
  const temp = workspace({ output: '', summary: '', 'event.json': JSON.stringify(event) })
  const { exitCode, stdout, stderr } = await start([ACTION], {
    cwd,
    onStart,
    env: {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_JOB: 'test',
      GITHUB_WORKFLOW: 'CI',
      GITHUB_EVENT_NAME: 'push',
      GITHUB_REPOSITORY: 'acme/app',
      GITHUB_SERVER_URL: 'https://github.com',
      // Nothing can listen on port 0, so a test that names no stand-in reaches nobody.
      GITHUB_API_URL: 'http://127.0.0.1:0',
      GITHUB_SHA: 'a'.repeat(40),
      GITHUB_REF: 'refs/heads/main',
      GITHUB_RUN_ID: '1',
      GITHUB_WORKSPACE: cwd,
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_OUTPUT: join(temp, 'output'),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      RUNNER_TEMP: temp,
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
    },
  })
  return {
    exitCode,
    outputs: outputsIn(join(temp, 'output')),
    summary: readFileSync(join(temp, 'summary'), 'utf8'),
    log: stdout + stderr,
  }
}
