import { formats as coverage } from '../../read/coverage/index.js'
import { formats as evalTools } from '../../read/eval-tools/index.js'
import type { Format } from '../../read/format.js'
import { formats as homeMade } from '../../read/home-made/index.js'
import { isRecord } from '../../text/json.js'
import { formats as go } from '../../read/runners/go/index.js'
import { formats as tap } from '../../read/runners/tap/index.js'
import { formats as testReports } from '../../read/test-reports/index.js'
import { resultFormat } from '../../results/result-format.js'

const known = [resultFormat, ...testReports, ...evalTools, ...coverage, ...go, ...tap]

/** JSON Lines of one row look like a JSON document. */
const singleRows = known.flatMap((format): Format[] =>
  format.container === 'json-lines'
    ? [
        {
          container: 'json',
          recognises: (row, options) => isRecord(row) && format.recognises([row], options),
          read: (row, options) => format.read([row], options),
        },
      ]
    : [],
)

/** Every format but JUnit. The first that recognises a file reads it, so the loosest come last. */
export const formats: Format[] = [...known, ...singleRows, ...homeMade]
