import type { OwnAnnotation } from '../../model/observation.js'
import { detached } from '../../text/detached.js'
import { matchingLines, type Output } from '../../text/output.js'

/** GitHub keeps a step's first ten, so none of the gate's could repeat a later one. */
const MOST = 10
export const OWN_ANNOTATION = /::error (?:file|title)=/
const ERROR_COMMAND = /^ *::error (.{1,2000}?)::/

const unescaped = (value: string): string => value.replace(/%(?:0D|0A|3A|2C|25)/g, decodeURIComponent)

/** The errors that a runner's own reporter put on a file. Absent if there is none. */
export function ownAnnotations(output: Output): OwnAnnotation[] | undefined {
  const found: OwnAnnotation[] = []
  for (const text of matchingLines(output, OWN_ANNOTATION)) {
    const properties = ERROR_COMMAND.exec(text)?.[1]?.split(',') ?? []
    const value = (key: string): string =>
      detached(unescaped(properties.find(each => each.startsWith(`${key}=`))?.slice(key.length + 1) ?? ''))
    if (value('file'))
      found.push({ title: value('title'), file: value('file'), line: Number(value('line')) || undefined })
    if (found.length === MOST) break
  }
  return found.length ? found : undefined
}
