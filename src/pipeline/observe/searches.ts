import { ERROR_SHAPED } from '../../classify/output-errors.js'
import { MAY_HOLD_ERROR } from '../../read/console/excerpt.js'
import { OWN_ANNOTATION } from '../../read/console/own-annotations.js'
import { watchedFor } from '../../read/read-console.js'
import { ECHOED } from '../../read/console/script.js'
import { SignatureSearch } from '../../read/console/signatures.js'
import { signsOf } from '../../read/home-made/lines/candidate-lines.js'
import { HEEDED_COMMAND } from '../../run/workflow-commands.js'
import type { Settings } from '../../settings/settings.js'
import { blockSearchFor, type BlockSearch } from '../../text/preview.js'
import { withTools } from './with-tools.js'

/** What the stages look for in all of the output. One that is missing here costs time after the command, and no more. */
export function searchesOf(settings: Settings): BlockSearch[] {
  const options = withTools(settings)
  return [
    new SignatureSearch(watchedFor(options).all),
    signsOf(options),
    ...[HEEDED_COMMAND, ERROR_SHAPED, ECHOED, MAY_HOLD_ERROR, OWN_ANNOTATION].map(blockSearchFor),
  ]
}
