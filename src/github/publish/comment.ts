import { info } from '@actions/core'
import { finalExitCode } from '../../model/result.js'
import { digest } from '../identity.js'
import { bodyOf, linkToRun, type Publication } from './publication.js'
import { yieldsToRed } from './same-name.js'

const WORKFLOW_BOT = 'github-actions[bot]'
const BLOCKS = '<!-- blocks -->'

interface Comment {
  id: number
  body?: string
}

async function pullRequestOf({ octokit, retrying, event, repository, sha }: Publication): Promise<number | undefined> {
  if (event.issue?.pull_request) return event.issue.number
  if (!event.workflow_run) return event.pull_request?.number
  const { pull_requests = [], head_repository, head_branch } = event.workflow_run
  // The list also holds pull requests that others opened from this branch into their forks.
  const listed = pull_requests.find(({ base }) => base?.repo?.id === event.repository?.id)
  if (listed || !head_repository || !head_branch) return listed?.number

  // It never holds a pull request that comes from a fork.
  const head = `${head_repository.owner.login}:${head_branch}`
  const { data } = await retrying(() => octokit.rest.pulls.list({ ...repository, head, state: 'open' }))
  return data.find(pull => pull.head.sha === sha)?.number
}

/** Anyone can paste the marker into a comment, so the author must match too. */
async function findOwn(
  { octokit, repository }: Publication,
  issue_number: number,
  marker: string,
): Promise<Comment | undefined> {
  const marked = await octokit.paginate(
    octokit.rest.issues.listComments,
    { ...repository, issue_number, per_page: 100 },
    ({ data }) => data.filter(({ body }) => body?.startsWith(marker)),
  )
  const writtenBy = (login: string): Comment | undefined => marked.find(({ user }) => user?.login === login)
  const byWorkflow = writtenBy(WORKFLOW_BOT)
  if (byWorkflow !== undefined || marked.length === 0) return byWorkflow

  // The token may be a person's or an app's. Only GraphQL tells an app its own name.
  return octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }').then(
    ({ viewer }) => writtenBy(viewer.login),
    () => undefined,
  )
}

export async function postComment(publication: Publication, mayCreate = true): Promise<void> {
  const { octokit, retrying, repository, title } = publication
  const issue_number = await pullRequestOf(publication)
  if (issue_number === undefined) {
    info('No comment was posted: this run belongs to no pull request.')
    return
  }

  const marker = `<!-- measured-gate ${digest(title)} -->`
  const body = bodyOf(publication, `${marker}${finalExitCode(publication.result) ? BLOCKS : ''}\n`)
  // A request that ended in a 5xx may have made the comment, so a retry looks again first.
  await retrying(async () => {
    const { id: comment_id, body: before = '' } = (await findOwn(publication, issue_number, marker)) ?? {}
    const isRedInThisAttempt = before.startsWith(marker + BLOCKS) && before.includes(linkToRun(publication))
    if (await yieldsToRed('comment', publication, () => isRedInThisAttempt)) return
    if (comment_id !== undefined) await octokit.rest.issues.updateComment({ ...repository, comment_id, body })
    else if (mayCreate) await octokit.rest.issues.createComment({ ...repository, issue_number, body })
  })
}

/** A green run only updates the comment that a red one left. A verdict that `enforce: false` lets through is red. */
export function postCommentIfRed(publication: Publication): Promise<void> {
  const { result } = publication
  return postComment(publication, result.judgement.blocks || finalExitCode(result) !== 0)
}
