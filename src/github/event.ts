import { readFileSync } from 'node:fs'

/** The parts of a workflow's event payload that the gate reads. */
export interface Event {
  repository?: { id?: number; default_branch?: string }
  pull_request?: { number: number; head: { sha: string; repo?: { full_name: string } | null } }
  /** Under `issue_comment`, a pull request is given as an issue. */
  issue?: { number: number; pull_request?: object }
  workflow_run?: {
    id?: number
    head_sha: string
    head_branch?: string | null
    head_repository?: { owner: { login: string } } | null
    pull_requests?: { number: number; base?: { repo?: { id: number } } }[]
  }
}

/** For these events GITHUB_SHA is a test merge, or a commit of the base. */
export const headOf = (event: Event): string | undefined => event.pull_request?.head.sha ?? event.workflow_run?.head_sha

export const readEvent = ({ GITHUB_EVENT_PATH }: NodeJS.ProcessEnv): Event =>
  GITHUB_EVENT_PATH ? (JSON.parse(readFileSync(GITHUB_EVENT_PATH, 'utf8')) as Event) : {}
