import { execFileSync, spawn } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { ROOT, workspace } from './gate.js'

/** act runs only inside a network namespace, which other systems do not have. */
export const describeOnLinux = process.platform === 'linux' ? describe : describe.skip

/** A repository with the built action and little else, since act copies all of it for each job. */
function repository(workflow, event) {
  const folder = workspace({ 'event.json': JSON.stringify({ repository: { default_branch: 'main' }, ...event }) })
  for (const path of ['action.yml', 'package.json', 'dist']) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true })
  }
  cpSync(join(ROOT, '__tests__/live/workflows', workflow), join(folder, 'workflow.yml'))
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: folder })
  git('init', '--quiet', '--initial-branch=main')
  git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message=Start')
  return folder
}

/** Gathers act's JSON log by job, and by matrix leg as `job 2`. */
function jobsIn(log) {
  const jobs = {}
  for (const line of log.split('\n').filter(one => one.startsWith('{'))) {
    const { jobID, matrix, jobResult, stepResult, command, name, arg, content, kvPairs, msg } = JSON.parse(line)
    if (!jobID) continue
    const job = (jobs[[jobID, ...Object.values(matrix ?? {})].join(' ')] ??= {
      outputs: {},
      annotations: [],
      summary: '',
      log: '',
    })
    job.log += `${msg}\n`
    // act ends a leg with the result of the whole matrix so far, so a leg is judged by its steps.
    if (stepResult === 'failure') job.result = 'failure'
    if (jobResult) job.result = Object.keys(matrix ?? {}).length > 0 ? (job.result ?? 'success') : jobResult
    if (command === 'set-output') job.outputs[name] = arg
    if (command === 'summary') job.summary += content
    if (['error', 'warning', 'notice'].includes(command))
      job.annotations.push({ level: command, message: arg, ...kvPairs })
  }
  return jobs
}

/**
 * Runs a workflow of live/workflows with no Docker and no route out, as any user.
 * `cache` is a folder for act's cache server, which then listens on loopback.
 */
export async function act(workflow, { eventName = 'push', event, env = {}, vars = {}, cache } = {}) {
  const pairs = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])
  const args = [
    ...[eventName, '--workflows', 'workflow.yml', '--eventpath', 'event.json', '--json'],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
    ...['--secret', 'GITHUB_TOKEN=not-a-real-token'],
    ...(cache ? ['--cache-server-addr', '127.0.0.1', '--cache-server-path', cache] : ['--no-cache-server']),
    ...pairs('--env', { GITHUB_REPOSITORY: 'acme/app', GITHUB_API_URL: 'http://127.0.0.1:9', ...env }),
    ...pairs('--var', vars),
  ]
  const child = spawn('unshare', ['-rn', 'sh', '-c', 'ip link set lo up && exec act "$@"', 'sh', ...args], {
    cwd: repository(workflow, event),
    env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, HOME: workspace(), ACT_DISABLE_VERSION_CHECK: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const closed = new Promise((resolve, reject) => child.on('close', resolve).on('error', reject))
  const [stdout, stderr, exitCode] = await Promise.all([text(child.stdout), text(child.stderr), closed])
  const jobs = jobsIn(stdout)
  if (Object.keys(jobs).length === 0) throw new Error(`act ran no job:\n${stdout}${stderr}`)
  return { exitCode, jobs }
}
