import { addTo } from '../../model/group-by.js'
import { Unreadable } from '../../model/unreadable.js'
import type { FormatOf } from '../format.js'
import { stateOf } from './state.js'

const MODE = /^mode: (?:set|count|atomic)(?:\r?\n|$)/

/** `go test -coverprofile`. It counts only the statements inside functions, so an import alone marks none. */
export const goProfile: FormatOf<'text'> = {
  container: 'text',
  recognises: text => MODE.test(text),
  read(text) {
    const files = new Map<string, boolean[]>()
    for (const [line] of text.matchAll(/^.+/gm)) {
      // Profiles that were joined with `cat` repeat the mode.
      if (MODE.test(line)) continue
      const colon = line.lastIndexOf(':')
      const count = /^\d+\.\d+,\d+\.\d+ \d+ (\d+)$/.exec(line.slice(colon + 1))?.[1]
      if (colon < 0 || count === undefined)
        throw new Unreadable('a line of the Go cover profile is cut short or corrupt')
      addTo(files, line.slice(0, colon), Number(count) > 0)
    }
    const coverage = [...files].map(([path, lines]) => ({ path, state: stateOf({ lines, functions: [] }) }))
    return { kind: 'coverage', format: 'Go cover profile', files: coverage }
  },
}
