import { unescape } from 'node:querystring'
import type { ConsoleReader } from '../../read/console/reader.js'
import { errorFromParts, type ReadCase } from '../../read/reading.js'
import { shows, matchingLines } from '../../text/output.js'
import { vitest } from './console.js'
const ANNOTATION = /^::error file=[^,]+,title=([^,]+?\.\w+) > ([^,]+),line=(\d+),column=\d+::(.*)/

/** The `github-actions` reporter alone prints each failure as a workflow command, and nothing else. */
export const vitestAnnotations: ConsoleReader = {
  signature: ANNOTATION,
  read(output) {
    if (shows(output, vitest.signature)) return []
    const cases = Array.from(matchingLines(output, ANNOTATION), (text): ReadCase => {
      const [, file = '', name = '', line, error] = ANNOTATION.exec(text)?.map(part => unescape(part)) ?? []
      return { outcome: 'failed', name, suite: file, file, line: Number(line), ...errorFromParts('', error) }
    })
    const hints = ["Vitest's `github-actions` reporter shows only failures. Add `--reporter=default`."]
    return [{ format: 'Vitest', cases, finished: false, spans: [], hints }]
  },
}
