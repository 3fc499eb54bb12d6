import { finalExitCode, type Result } from '../../model/result.js'
import { annotationsOf } from '../../present/annotations.js'
import { headline } from '../../present/headline.js'
import { isRateLimit, type ApiError } from './api.js'
import { bodyOf, linkToRun, type Publication } from './publication.js'
import { yieldsToRed } from './same-name.js'

const ANNOTATIONS_PER_REQUEST = 50
/** Ten requests. GitHub allows 80 that create content a minute, for all the jobs of a repository. */
const MOST_FAILURES = 500

type CheckConclusion = 'success' | 'failure' | 'neutral' | 'action_required'

interface CheckAnnotation {
  path: string
  start_line: number
  end_line: number
  annotation_level: 'failure' | 'warning' | 'notice'
  title: string
  message: string
}

/** GitHub lets a merge through on `neutral`, so that is only for what the step lets through too. */
function conclusionOf(result: Result): CheckConclusion {
  const { verdict } = result.judgement
  if (finalExitCode(result) === 0) return verdict === 'pass' ? 'success' : 'neutral'
  return verdict === 'blind' ? 'action_required' : 'failure'
}

/** The API takes only annotations that have a file. */
function checkAnnotations({ result, context }: Publication): CheckAnnotation[] {
  return annotationsOf(result, context, MOST_FAILURES).flatMap(({ file, line = 1, level, title, message }) => {
    if (file === undefined) return []
    const annotation_level = level === 'error' ? 'failure' : level
    return { path: file, start_line: line, end_line: line, annotation_level, title, message }
  })
}

async function isRedInThisAttempt(publication: Publication): Promise<boolean> {
  const { octokit, retrying, repository, sha, title } = publication
  const { data } = await retrying(() =>
    octokit.rest.checks.listForRef({ ...repository, ref: sha, check_name: title, filter: 'all', per_page: 100 }),
  )
  return data.check_runs.some(
    ({ conclusion, output }) =>
      (conclusion === 'failure' || conclusion === 'action_required') &&
      output.summary?.includes(linkToRun(publication)),
  )
}

export async function postCheck(publication: Publication): Promise<void> {
  if (await yieldsToRed('check', publication, () => isRedInThisAttempt(publication))) return
  const { octokit, retrying, result, repository, sha, title, runUrl } = publication
  const annotations = checkAnnotations(publication)
  const text = { title: headline(result), summary: bodyOf(publication) }
  const nextOutput = (): typeof text & { annotations: CheckAnnotation[] } => ({
    ...text,
    annotations: annotations.splice(0, ANNOTATIONS_PER_REQUEST),
  })

  const check = { ...repository, name: title, head_sha: sha, details_url: runUrl, output: nextOutput() }
  const create = (conclusion: CheckConclusion): Promise<{ data: { id: number } }> =>
    retrying(() => octokit.rest.checks.create({ ...check, status: 'completed', conclusion }))

  const conclusion = conclusionOf(result)
  const { data } = await create(conclusion).catch((error: unknown) => {
    if (conclusion === 'action_required' && (error as ApiError).status === 422) return create('failure')
    throw error
  })

  while (annotations.length > 0) {
    const update = { ...repository, check_run_id: data.id, output: nextOutput() }
    // An update appends, so only one that was surely turned away is sent again.
    await retrying(() => octokit.rest.checks.update(update), isRateLimit)
  }
}
