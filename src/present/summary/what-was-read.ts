import type { Source } from '../../model/observation.js'
import { duration, plural } from '../wording/numbers.js'
import { endingOf, heldBy } from '../wording/runs.js'
import { blocks, cappedTable, codeBlock, type Fold } from './markdown.js'
import type { Page } from './page.js'

const COMMAND_LINES = 10

const isOdd = ({ state }: Source): boolean => state === 'unreadable' || state === 'stale'

export function whatWasRead({ result: { observations }, context, room }: Page): Fold[] {
  const [{ run }] = observations
  const sources = observations.flatMap(each => each.sources)
  if (!run && !sources.length) return []
  const files = sources.filter(({ path, state }) => path !== undefined && state !== 'stale').length
  const gist = [files ? plural(files, 'report') : '', run ? 'the console' : ''].filter(Boolean)
  const command = run
    ? blocks(
        codeBlock(context.lines(run.command, COMMAND_LINES)),
        `Ended after ${duration(run.seconds)} with ${endingOf(run.ending, context)}.`,
      )
    : ''
  const rows = [...sources.filter(isOdd), ...sources.filter(source => !isOdd(source))]
  const read = cappedTable(['Source', 'Format', 'Held', 'Read as'], rows, room.detail, source => [
    source.path === undefined ? 'console' : context.code(source.path),
    context.prose(source.format),
    heldBy(source),
    context.prose(source.detail ?? ''),
  ])
  return [
    { title: `What was read: ${gist.join(' and ') || 'nothing'}`, gist: 'what was read', body: blocks(command, read) },
  ]
}
