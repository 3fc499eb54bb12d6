import { attempt } from '../model/attempt.js'
import type { Host } from '../model/host.js'
import { createRedactor } from '../redact/redact.js'
import { secretsIn } from '../redact/script.js'
import type { Settings } from '../settings/settings.js'
import { headOf, readEvent } from './event.js'

/** Sixteen bits tell a workflow's few calls apart, and are too few to test guesses at a secret in the script. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return ((hash ^ (hash >>> 16)) & 0xffff).toString(16).padStart(4, '0')
}

/**
 * Two calls of one reusable workflow or composite action see the caller's workflow, job and step alike.
 * Only their folder tells them apart, and this: the script and the reports, with the variables that they name.
 */
export function scriptOf({ run = '', reports }: Settings, env: NodeJS.ProcessEnv): string {
  const script = [run, reports].flat().join('\n')
  const variables = [...script.matchAll(/\$\{?(?:env:)?(?!GITHUB_|RUNNER_)(\w+)/g)].map(([, name = '']) => env[name])
  return fingerprint(createRedactor(env, secretsIn(script))([script, ...variables].join('\n')))
}

/** Where this result comes from, and which others are about the same code. Nothing outside a workflow. */
export function workflowOf(settings: Settings, host: Host): Pick<Host, 'origin' | 'isCurrent'> {
  const { GITHUB_SHA, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_WORKFLOW, GITHUB_ACTION } = host.env
  if (!GITHUB_SHA) return {}
  // A container may be given the runner's variables without its files.
  const event = attempt(() => readEvent(host.env)) ?? {}
  const { workflow_run } = event
  const commit = headOf(event) ?? GITHUB_SHA
  let gate: string | undefined
  return {
    origin: {
      commit,
      run: Number(GITHUB_RUN_ID) || undefined,
      attempt: Number(GITHUB_RUN_ATTEMPT) || undefined,
      // Worked out when asked, so that the command does not wait for it.
      get gate() {
        return (gate ??= [GITHUB_WORKFLOW, GITHUB_ACTION, settings.name, scriptOf(settings, host.env)]
          .filter(Boolean)
          .join(' / '))
      },
    },
    isCurrent: other =>
      other.commit === commit ||
      (workflow_run ? other.run !== undefined && other.run === workflow_run.id : other.commit === GITHUB_SHA),
  }
}
