import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { outputOf } from './output.js'

const ROOT = fileURLToPath(new URL('../recordings', import.meta.url))

/** What real tools printed. Expected values are model-labelled from how each run was set up. */
export const RECORDINGS = readdirSync(ROOT, { recursive: true })
  .filter(path => basename(path) === 'case.json')
  .map(path => dirname(path).replaceAll('\\', '/'))
  .sort()
  .map(name => {
    const folder = join(ROOT, name)
    const [stdout, stderr, facts] = ['stdout.txt', 'stderr.txt', 'case.json'].map(file =>
      readFileSync(join(folder, file)),
    )
    return { ...JSON.parse(facts), name, folder, stdout, stderr }
  })

/** What `execute` would give for a command that did as the recording did. No process starts. */
export function replayed({ folder, stdout, stderr, exitCode, signal }, command, { workingDirectory }) {
  const files = join(folder ?? '', 'files')
  if (folder && existsSync(files)) cpSync(files, workingDirectory, { recursive: true })
  const output = outputOf(stdout, stderr)
  for (const pipe of Object.values(output)) Object.assign(pipe, { size: pipe.raw().length, close() {} })
  const ending = signal ? { kind: 'signal', signal } : { kind: 'exit', code: exitCode }
  return { command, ending, startedAt: 0, seconds: 0, output, findings: [], hints: [] }
}
