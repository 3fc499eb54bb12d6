import { groupBy } from '../../model/group-by.js'
import type { FormatOf } from '../format.js'
import { attribute, child, children, descendants, numberAttribute, text, type XmlElement } from '../xml/element.js'
import { stateOf } from './state.js'

const NO_FUNCTIONS =
  'This Cobertura report lists no functions, so a source that was only imported counts as run. With coverage.py, LCOV lists them: `--cov-report=lcov`.'

export const cobertura: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root => root.name === 'coverage' && child(root, 'packages') !== undefined,
  read(root) {
    // With several source folders the report does not say which one holds a file.
    const [source, ...others] = children(child(root, 'sources'), 'source').map(text)
    const inSource = (path: string): string =>
      source && others.length === 0 && !/^(?:[a-z]:)?[\\/]/i.test(path) ? `${source}/${path}` : path

    const files = groupBy(descendants(root, 'class'), type => attribute(type, 'filename') ?? '')
    const coverage = [...files].map(([path, types]) => ({
      path: inSource(path),
      state: stateOf({
        lines: types.flatMap(linesOf),
        functions: types
          .flatMap(type => children(child(type, 'methods'), 'method'))
          .map(method => ({ name: attribute(method, 'name') ?? '', entered: linesOf(method).includes(true) })),
      }),
    }))
    const hints = files.size > 0 && descendants(root, 'method').length === 0 ? [NO_FUNCTIONS] : []
    return { kind: 'coverage', format: 'Cobertura', files: coverage, hints }
  },
}

const linesOf = (holder: XmlElement): boolean[] =>
  children(child(holder, 'lines'), 'line').map(line => (numberAttribute(line, 'hits') ?? 0) > 0)
