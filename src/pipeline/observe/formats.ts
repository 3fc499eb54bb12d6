import { formats as coverage } from '../../read/coverage/index.js'
import type { Format } from '../../read/format.js'
import { formats as homeMade } from '../../read/home-made/index.js'
import { resultFormat } from '../../results/result-format.js'
import { isRecord } from '../../text/json.js'
import { TOOLS } from '../../tools/index.js'

const known = [resultFormat, ...TOOLS.flatMap(tool => tool.formats ?? []), ...coverage]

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

/** The first that recognises a file reads it, so the loosest come last. */
export const formats: Format[] = [...known, ...singleRows, ...homeMade]
