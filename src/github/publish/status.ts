import { finalExitCode } from '../../model/result.js'
import { headlineWithReasons } from '../../present/headline.js'
import type { Publication } from './publication.js'
import { yieldsToRed } from './same-name.js'

const LONGEST_DESCRIPTION = 140

async function isRedInThisAttempt({
  octokit,
  retrying,
  repository,
  sha,
  title,
  runUrl,
}: Publication): Promise<boolean> {
  const statuses = await retrying(() =>
    octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...repository, ref: sha, per_page: 100 }),
  )
  return statuses.some(
    ({ context, target_url, state }) => context === title && target_url === runUrl && state !== 'success',
  )
}

export async function postStatus(publication: Publication): Promise<void> {
  const { octokit, retrying, result, repository, sha, title, runUrl } = publication
  const blocks = finalExitCode(result) !== 0
  if (await yieldsToRed('status', publication, () => isRedInThisAttempt(publication))) return
  const text = headlineWithReasons(result)
  await retrying(() =>
    octokit.rest.repos.createCommitStatus({
      ...repository,
      sha,
      context: title,
      state: !blocks ? 'success' : result.judgement.verdict === 'blind' ? 'error' : 'failure',
      description: text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION - 3)}...` : text,
      target_url: runUrl,
    }),
  )
}
