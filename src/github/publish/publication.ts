import type { Result } from '../../model/result.js'
import type { Context } from '../../present/context.js'
import { renderSummary } from '../../present/summary/summary.js'
import type { Api } from './api.js'
import type { Target } from './target.js'

/** What each display is given. */
export interface Publication extends Api, Target {
  result: Result
  context: Context
}

/** Checks and comments both stop at about 65,535, which GitHub documents as characters and counts in bytes. */
const BODY_BYTES = 65_000

export const linkToRun = ({ runUrl }: Target): string => `[Workflow run](${runUrl})`

/** A check run ignores `details_url` from a workflow's token, so the link to the run is in the text. */
export function bodyOf(publication: Publication, opening = ''): string {
  const { result, context, title, sha } = publication
  const footer = `\n\n${linkToRun(publication)} for ${sha.slice(0, 7)}\n`
  const room = BODY_BYTES - Buffer.byteLength(opening + footer)
  // A comment has nothing around it to say which leg it is about.
  return opening + renderSummary({ ...result, name: title }, context, room).trimEnd() + footer
}
