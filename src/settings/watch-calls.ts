import { WrongValue } from './setting-error.js'
import type { Settings } from './settings.js'
import { words } from './values.js'

/** A host, with a port or the start of a path if need be. Users paste whole URLs too. */
const HOST = /^(?:https?:\/\/)?((?:[\w*-]+(?:\.[\w*-]+)+|localhost|\[[\da-f:]+\]|[\w-]+(?=:\d))(?::\d+)?)(\/[^?#]*)?$/i

export function watchCalls(text: string): Settings['watchCalls'] {
  const mode = text.toLowerCase()
  if (mode === 'auto') return undefined
  // YAML 1.1 turns a bare `on` or `off` into a boolean.
  if (mode === 'off' || mode === 'false') return 'off'
  if (mode === 'on' || mode === 'true') return []
  return words(text)
    .flatMap(line => line.split(/[\s,]+/).filter(Boolean))
    .map(word => {
      const [, host, path = ''] = HOST.exec(word) ?? []
      if (host) return host.toLowerCase() + path.replace(/\/+$/, '')
      throw new WrongValue(word, 'Use one of auto, on, off, or hosts such as llm.example.com and localhost:8000.')
    })
}
