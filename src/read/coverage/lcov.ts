import { Unreadable } from '../../model/unreadable.js'
import type { CoveredFile } from '../contents.js'
import type { FormatOf } from '../format.js'
import { stateOf, type Hits } from './state.js'

export const lcov: FormatOf<'text'> = {
  container: 'text',
  recognises: text => /^\s*(?:TN:.*\r?\n)?SF:/.test(text),
  read(text) {
    const coverage: CoveredFile[] = []
    let open: (Hits & { path: string }) | undefined
    for (const [, key, value = ''] of text.matchAll(/^(SF:|DA:|FN:|FNDA:|FNA:|end_of_record)(.*)/gm)) {
      if (key === 'SF:' && !open) {
        open = { path: value, lines: [], functions: [] }
      } else if (key === 'SF:' || !open) {
        throw new Unreadable('its LCOV records are corrupt')
      } else if (key === 'end_of_record') {
        coverage.push({ path: open.path, state: stateOf(open) })
        open = undefined
      } else {
        note(open, key, value.split(','))
      }
    }
    if (open) throw new Unreadable('it is cut short: the last LCOV record has no end')
    return { kind: 'coverage', format: 'LCOV', files: coverage }
  },
}

function note({ lines, functions }: Hits, key: string | undefined, fields: string[]): void {
  const name = fields.at(-1) ?? ''
  // `DA:line,count`, `FN:line,name`, `FNDA:count,name`, and from LCOV 2.2 `FNA:index,count,name`.
  if (key === 'DA:') lines.push(Number(fields[1]) > 0)
  else if (key === 'FN:') functions.push({ name, entered: false })
  else functions.push({ name, entered: Number(fields[key === 'FNDA:' ? 0 : 1]) > 0 })
}
