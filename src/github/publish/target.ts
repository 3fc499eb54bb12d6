import type { Result } from '../../model/result.js'
import type { Redact } from '../../redact/redact.js'
import type { Settings } from '../../settings/settings.js'
import { headOf, readEvent, type Event } from '../event.js'
import { digest, stepOf } from '../identity.js'
import { scriptOf } from '../origin.js'

/** Where the displays go, and under which name. */
export interface Target {
  repository: { owner: string; repo: string }
  sha: string
  event: Event
  isFromFork: boolean
  /** Differs for each gate and matrix leg, so that a green one never overwrites a red one. */
  title: string
  runUrl: string
}

const LONGEST_TITLE = 200

/**
 * Without a name, the title must differ from the job's own check, which may be the required one,
 * and from a job of the same id in another workflow.
 */
function titleOf(result: Result, settings: Settings, env: NodeJS.ProcessEnv, redact: Redact): string {
  const [{ directory }] = result.observations
  // A composite action's steps have no id of their own, and only they are given the action's path.
  const call = env.GITHUB_ACTION_PATH && scriptOf(settings, env)
  const parts = ['measured-gate', env.GITHUB_WORKFLOW, result.name, stepOf(settings, env), directory, call]
  const gate = settings.name ?? parts.filter(Boolean).join(' / ')
  const whole = settings.leg ? `${gate} (${settings.leg})` : gate
  // A status refuses characters of four bytes.
  const shown = redact(whole)
    .replace(/[\p{Cc}\u{10000}-\u{10ffff}]/gu, '')
    .slice(0, LONGEST_TITLE)
  return shown === whole ? whole : `${shown.trim()} ${digest(whole).slice(0, 8)}`
}

export function targetOf(result: Result, settings: Settings, env: NodeJS.ProcessEnv, redact: Redact): Target {
  const { GITHUB_REPOSITORY = '', GITHUB_SERVER_URL = '', GITHUB_RUN_ID = '', GITHUB_SHA = '' } = env
  const [owner = '', repo = ''] = GITHUB_REPOSITORY.split('/')
  const event = readEvent(env)
  const attempt = Number(env.GITHUB_RUN_ATTEMPT) > 1 ? `/attempts/${env.GITHUB_RUN_ATTEMPT ?? ''}` : ''
  return {
    repository: { owner, repo },
    sha: headOf(event) ?? GITHUB_SHA,
    event,
    isFromFork:
      env.GITHUB_EVENT_NAME === 'pull_request' && event.pull_request?.head.repo?.full_name !== GITHUB_REPOSITORY,
    title: titleOf(result, settings, env, redact),
    runUrl: `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}${attempt}`,
  }
}
