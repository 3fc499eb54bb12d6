import { cobertura } from '../../read/coverage/cobertura.js'
import { goProfile } from '../../read/coverage/go-profile.js'
import { jacoco } from '../../read/coverage/jacoco.js'
import { lcov } from '../../read/coverage/lcov.js'
import type { Format } from '../../read/format.js'
import { formats as homeMade } from '../../read/home-made/index.js'
import { resultFormat } from '../../results/result-format.js'
import { isRecord } from '../../text/json.js'
import { TOOLS } from '../../tools/index.js'

const known = [resultFormat, ...TOOLS.flatMap(tool => tool.formats ?? []), lcov, cobertura, jacoco, goProfile]

/** JSON Lines of one row look like a JSON document. */
const singleRows = known
  .filter(format => format.container === 'json-lines')
  .map(({ recognises, read }): Format => ({
    container: 'json',
    recognises: (row, options) => isRecord(row) && recognises([row], options),
    read: (row, options) => read([row], options),
  }))

/** The first that recognises a file reads it, so the loosest come last. */
export const formats: Format[] = [...known, ...singleRows, ...homeMade]
