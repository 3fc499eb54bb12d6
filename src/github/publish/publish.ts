import { warning } from '@actions/core'
import { groupBy } from '../../model/group-by.js'
import type { Result } from '../../model/result.js'
import type { Context } from '../../present/context.js'
import type { Display, Settings } from '../../settings/settings.js'
import { connect, isRateLimit, NoAnswer, type ApiError } from './api.js'
import { postCheck } from './check.js'
import { postComment, postCommentIfRed } from './comment.js'
import type { Publication } from './publication.js'
import { postStatus } from './status.js'
import { targetOf } from './target.js'

const DISPLAYS: Record<Display, { post: (publication: Publication) => Promise<void>; permission: string }> = {
  status: { post: postStatus, permission: 'statuses: write' },
  check: { post: postCheck, permission: 'checks: write' },
  comment: { post: postComment, permission: 'pull-requests: write' },
  'comment-if-red': { post: postCommentIfRed, permission: 'pull-requests: write' },
}

interface DisplayFault {
  display: Display
  error: ApiError
}

/** GitHub answers 404 where a token may not even see the repository. */
const isRefusal = (error: ApiError): boolean => (error.status === 403 || error.status === 404) && !isRateLimit(error)

function causeOf(error: ApiError): string {
  if (error instanceof NoAnswer) return 'GitHub gave no answer in time'
  if (error.status === undefined) return error.message
  if (!error.response) return `GitHub could not be reached (${error.message})`
  if (isRateLimit(error)) return `the rate limit of GitHub's API was reached (${error.status})`
  // Octokit appends a link to the docs of each endpoint.
  return `GitHub answered ${error.status} (${error.message.split(' - http')[0] ?? ''})`
}

function explain(faults: DisplayFault[], isFromFork: boolean): string {
  const sentences = [...groupBy(faults, ({ error }) => causeOf(error))].map(
    ([cause, group]) => `Could not publish the ${group.map(({ display }) => display).join(', ')}: ${cause}.`,
  )
  const needed = faults.filter(({ error }) => isRefusal(error)).map(({ display }) => DISPLAYS[display].permission)
  if (needed.length > 0) {
    const remedy = isFromFork ? 'but a pull request from a fork gets a read-only token' : "in the job's permissions"
    sentences.push(`This needs ${needed.join(', ')}, ${remedy}.`)
  }
  return sentences.join(' ')
}

async function post(display: Display, publication: Publication): Promise<DisplayFault[]> {
  try {
    await DISPLAYS[display].post(publication)
    return []
  } catch (error) {
    return [{ display, error: error as ApiError }]
  }
}

/** Posts the extra displays. They decide nothing, so whatever goes wrong is one warning. */
export async function publish(result: Result, context: Context, settings: Settings): Promise<void> {
  const warn = (text: string): void => {
    warning(`${context.redact(text)} The verdict stands.`, { title: 'measured-gate' })
  }
  try {
    if (!settings.token) throw new Error('the token input is empty')
    const target = targetOf(result, settings, process.env, context.redact)
    const publication = { ...connect(settings.token), ...target, result, context }
    const faults = (await Promise.all(settings.publish.map(display => post(display, publication)))).flat()
    if (faults.length > 0) warn(explain(faults, target.isFromFork))
  } catch (error) {
    warn(`Could not publish: ${(error as Error).message}.`)
  }
}
