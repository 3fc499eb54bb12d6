// Two calls of one reusable workflow may have the same title, and the green one must not replace the red one.
import { info } from '@actions/core'
import { finalExitCode } from '../../model/result.js'
import { isTransient, NoAnswer, type ApiError } from './api.js'
import type { Publication } from './publication.js'

/** Whether this gate must leave its display to another gate of this attempt, which blocks. The log then says so. */
export async function yieldsToRed(
  display: string,
  { result }: Publication,
  isRedInThisAttempt: () => boolean | Promise<boolean>,
): Promise<boolean> {
  try {
    if (finalExitCode(result) !== 0 || !(await isRedInThisAttempt())) return false
  } catch (error) {
    if (isTransient(error as ApiError) || error instanceof NoAnswer) throw error
    return false
  }
  info(`No ${display} was posted: another gate of this run has the same name, and blocks. Give each its own \`name\`.`)
  return true
}
