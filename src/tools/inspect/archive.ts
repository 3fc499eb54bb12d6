import type { FormatOf } from '../../read/format.js'
import { at, parseJson, records } from '../../text/json.js'
import { readLog } from './log.js'
import { unzip } from './unzip.js'

const HEADER = 'header.json'
const SUMMARIES = 'summaries.json'
const START = '_journal/start.json'
const JOURNAL = '_journal/summaries/'

/** A `.eval` log. The samples' transcripts, which are most of it, stay packed. */
export const inspectArchive: FormatOf<'zip'> = {
  container: 'zip',
  recognises({ buffer, byteOffset, byteLength }) {
    const bytes = Buffer.from(buffer, byteOffset, byteLength)
    return bytes.includes(START) || (bytes.includes(HEADER) && bytes.includes(SUMMARIES))
  },
  async read(archive) {
    const entries = await unzip(archive, names =>
      // Until the task ends there is only the journal.
      names.has(HEADER) && names.has(SUMMARIES)
        ? [HEADER, SUMMARIES]
        : [names.has(HEADER) ? HEADER : START, ...[...names].filter(name => name.startsWith(JOURNAL))],
    )
    const [header, ...summaries] = entries.map(parseJson)
    // A sample that was queued again is listed again, and the last stands.
    const samples = new Map(
      summaries.flatMap(records).map(sample => [JSON.stringify([at(sample, 'id'), at(sample, 'epoch')]), sample]),
    )
    return readLog(header, [...samples.values()])
  },
}
