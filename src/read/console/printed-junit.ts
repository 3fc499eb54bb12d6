import { LIMITS } from '../../model/limits.js'
import { Unreadable } from '../../model/unreadable.js'
import { cleaned } from '../../text/clean-blocks.js'
import { lines, type Output, type Pipe } from '../../text/output.js'
import { holdsTests } from '../contents.js'
import { readDocument } from '../reports/read-document.js'
import type { ConsoleReader, ConsoleRun, Span } from './reader.js'
import { spanOf } from './span.js'

const ROOT = /^(?:<\?xml [^>]{1,80}>)?<(testsuites?)[ >]/

/** Given no file, many JUnit reporters write to stdout, and print nothing else. */
export const printedJunit: ConsoleReader = {
  signature: ROOT,
  async read(output, options) {
    const runs: ConsoleRun[] = []
    for (const { text, span } of documentsIn({ stdout: uncapped(output.stdout), stderr: uncapped(output.stderr) })) {
      for (const reading of (await readDocument(Buffer.from(text), options)).filter(holdsTests))
        runs.push({ ...reading, finished: true, spans: [span] })
    }
    return runs
  },
}

/** A line that is cut at the usual length would leave the XML broken. */
function uncapped(pipe: Pipe): Pipe {
  const { raw } = pipe
  return raw ? { blocks: () => [cleaned(`${raw().toString()}\n`)] } : pipe
}

/** One that never closes is no result: a script may show only the head of its report. */
function* documentsIn(output: Output): Generator<{ text: string; span: Span }> {
  let open: { root: string; text: string; span: Span } | undefined
  for (const line of lines(output)) {
    const root = ROOT.exec(line.text)?.[1]
    if (root) open ??= { root, text: '', span: spanOf(line) }
    if (!open) continue
    open.text += `${line.text}\n`
    open.span.last = line.number
    if (open.text.length > LIMITS.reportBytes) throw new Unreadable(`its XML is past ${LIMITS.reportBytes} bytes`)
    if (!line.text.endsWith(`</${open.root}>`)) continue
    yield open
    open = undefined
  }
}
