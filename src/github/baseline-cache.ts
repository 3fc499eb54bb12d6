import { execFile } from 'node:child_process'
import { existsSync, realpathSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'
import { promisify } from 'node:util'
import { warning } from '@actions/core'
import type { Host } from '../model/host.js'
import type { Conclusion } from '../pipeline/conclude.js'
import { createRedactor } from '../redact/redact.js'
import { isWorthKeeping } from '../results/history/worth-keeping.js'
import { serialiseResult } from '../results/result-file.js'
import { VERSION } from '../results/version.js'
import { helperEnvironment } from '../run/helper.js'
import { inTemporaryFolder } from '../run/temporary-folder.js'
import type { Settings } from '../settings/settings.js'
import { withSlashes } from '../text/slashes.js'
import { readEvent } from './event.js'
import { digest, stepOf } from './identity.js'
import { scriptOf } from './origin.js'

/** The path is part of an entry's identity, so it is relative: temporary folders differ between runners. */
const FILE = 'measured-gate-baseline.json'
const LIMIT_SECONDS = 30

/** Under `pull_request_target`, `workflow_run` and the like, the ref is the default branch but the code may be anyone's. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch']

/**
 * Entries cannot change, so each save adds a suffix to the first of these, and a restore takes the newest.
 * The wider ones keep the baseline when a pull request edits the script, which may be how it drops tests.
 */
function keyPrefixes(settings: Settings, { env, job, root }: Host): [own: string, ...wider: string[]] {
  const workflow = env.GITHUB_WORKFLOW_REF?.split('@')[0] ?? env.GITHUB_WORKFLOW
  const identity = digest(workflow, job, settings.name, stepOf(settings, env), settings.leg)
  const step = `measured-gate-${VERSION}-${job.slice(0, 100)}-${identity}-`
  const folder = `${step}in-${digest(withSlashes(relative(root, settings.workingDirectory)))}-`
  return [`${folder}${scriptOf(settings, env)}-`, folder, step]
}

function isOnDefaultBranch(env: NodeJS.ProcessEnv): boolean {
  if (!TRUSTED_EVENTS.includes(env.GITHUB_EVENT_NAME ?? '')) return false
  if (env.GITHUB_EVENT_NAME === 'schedule') return true
  return env.GITHUB_REF === `refs/heads/${readEvent(env).repository?.default_branch ?? ''}`
}

/** What the cache's client reads: the service's address and token, proxies and certificates, and where Windows keeps tar. */
const FOR_THE_TRANSFER =
  /^(?:ACTIONS_(?:CACHE|RESULTS|RUNTIME)_\w+|GITHUB_(?:SERVER_URL|REF)|\w+_PROXY|NODE_(?:OPTIONS|EXTRA_CA_CERTS|TLS_\w+|USE_\w+)|SSL_CERT_\w+|(?:CACHE_UPLOAD|SEGMENT_DOWNLOAD)_\w+|PROGRAMFILES|SYSTEMDRIVE)$/i
const BUSYBOX_TAR = "it needs GNU tar, and this image has BusyBox's. On Alpine, run `apk add tar`."

async function transfer(folder: string, args: string[], { env, cancel }: Host): Promise<void> {
  const script = join(dirname(realpathSync(process.argv[1] ?? '')), 'cache-transfer.js')
  const { stdout } = await promisify(execFile)(process.execPath, [script, FILE, ...args], {
    cwd: folder,
    env: { ...helperEnvironment(FOR_THE_TRANSFER, env), GITHUB_WORKSPACE: folder, RUNNER_TEMP: folder },
    timeout: LIMIT_SECONDS * 1000,
    signal: cancel,
  })
  // The library logs its faults and then answers as it does on a miss.
  const fault = /Failed to (?:restore|save): (.*)/.exec(stdout)
  if (fault) throw new Error(stdout.includes('BusyBox') ? BUSYBOX_TAR : fault[1])
}

/** By its real path, which the cache's client compares with its workspace. */
const withFolder = <Value>(host: Host, use: (folder: string) => Promise<Value>): Promise<Value> =>
  inTemporaryFolder(host, folder => use(realpathSync.native(folder)))

function warn(what: string, error: unknown, { env, masked, cancel }: Host): void {
  if (cancel.aborted) return
  const { killed, message } = error as Error & { killed?: boolean }
  const cause = killed ? `the cache gave no answer in ${LIMIT_SECONDS} s` : message
  warning(`The baseline was not ${what}: ${createRedactor(env, masked)(cause)}`, { title: 'measured-gate' })
}

/** Told only after the command, whose output could break into a warning. */
let restoreFault: unknown

/** The text of the default branch's last saved result, if the cache has one. */
export async function restoreBaseline(settings: Settings, host: Host): Promise<string | undefined> {
  try {
    return await withFolder(host, async folder => {
      await transfer(folder, ['restore', ...keyPrefixes(settings, host)], host)
      const path = join(folder, FILE)
      return existsSync(path) ? readFile(path, 'utf8') : undefined
    })
  } catch (error) {
    restoreFault = error
    return undefined
  }
}

export async function saveBaseline({ result, context }: Conclusion, settings: Settings, host: Host): Promise<void> {
  if (restoreFault) warn('restored', restoreFault, host)
  try {
    if (!isWorthKeeping(result) || !isOnDefaultBranch(host.env)) return
    if (restoreFault) throw new Error('it would take the place of the history that could not be read')
    await withFolder(host, async folder => {
      await writeFile(join(folder, FILE), serialiseResult(result, context.redact, result.history?.()))
      await transfer(
        folder,
        ['save', `${keyPrefixes(settings, host)[0]}${host.env.GITHUB_RUN_ID ?? ''}-${Date.now()}`],
        host,
      )
    })
  } catch (error) {
    warn('saved', error, host)
  }
}
