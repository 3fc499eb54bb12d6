import { groupBy } from '../../model/group-by.js'
import type { CoveredFile } from '../contents.js'
import type { FormatOf } from '../format.js'
import { attribute, child, children, descendants, numberAttribute, type XmlElement } from '../xml/element.js'
import { stateOf } from './state.js'

export const jacoco: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root =>
    root.name === 'report' && ['sessioninfo', 'package', 'group'].some(name => child(root, name) !== undefined),
  read: root => ({ kind: 'coverage', format: 'JaCoCo', files: descendants(root, 'package').flatMap(filesOf) }),
}

function filesOf(pack: XmlElement): CoveredFile[] {
  const folder = attribute(pack, 'name')
  const typesByFile = groupBy(children(pack, 'class'), type => attribute(type, 'sourcefilename'))
  return children(pack, 'sourcefile').map(file => {
    const name = attribute(file, 'name') ?? ''
    const methods = (typesByFile.get(name) ?? []).flatMap(type => children(type, 'method'))
    return {
      path: folder ? `${folder}/${name}` : name,
      state: stateOf({
        lines: children(file, 'counter').map(isCovered),
        functions: methods.map(method => ({
          name: attribute(method, 'name') ?? '',
          entered: children(method, 'counter').some(isCovered),
        })),
      }),
    }
  })
}

const isCovered = (counter: XmlElement): boolean => (numberAttribute(counter, 'covered') ?? 0) > 0
