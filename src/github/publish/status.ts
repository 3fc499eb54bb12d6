import { headlineWithReasons } from '../../present/headline.js'
import type { Publication } from './publication.js'

const LONGEST_DESCRIPTION = 140

export async function postStatus({
  octokit,
  retrying,
  result,
  repository,
  sha,
  title,
  runUrl,
}: Publication): Promise<void> {
  const { verdict, blocks } = result.judgement
  const text = headlineWithReasons(result)
  await retrying(() =>
    octokit.rest.repos.createCommitStatus({
      ...repository,
      sha,
      context: title,
      state: !blocks ? 'success' : verdict === 'fail' ? 'failure' : 'error',
      description: text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION - 3)}...` : text,
      target_url: runUrl,
    }),
  )
}
