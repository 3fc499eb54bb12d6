import { Unreadable } from '../model/unreadable.js'
import { COMPANION, type Contents } from './contents.js'
import type { ReadOptions } from './reading.js'
import type { XmlElement } from './xml/element.js'

/** What a file is at first sight, and the form in which a format receives it. */
export interface Documents {
  xml: XmlElement
  /** Bare `NaN` and `Infinity` arrive as null. */
  json: unknown
  /** Parsed one at a time, and afresh on each pass. */
  'json-lines': Iterable<unknown>
  /** Anything else: TAP, LCOV, CSV, YAML, `key: value`. */
  text: string
  zip: Uint8Array
}

export interface FormatOf<Container extends keyof Documents> {
  container: Container
  recognises: (document: Documents[Container], options: ReadOptions) => boolean
  /** May throw `Unreadable`. Async only in order to load a library. */
  read: (document: Documents[Container], options: ReadOptions) => Contents | Promise<Contents>
}

export const companion = <Container extends keyof Documents>(
  container: Container,
  recognises: FormatOf<Container>['recognises'],
): FormatOf<Container> => ({ container, recognises, read: () => COMPANION })

/** A report that is known and not read, so that no looser format takes it for a pass. */
export const refused = <Container extends keyof Documents>(
  container: Container,
  recognises: FormatOf<Container>['recognises'],
  what: string,
  junitFlag: string,
): FormatOf<Container> => ({
  container,
  recognises,
  read() {
    throw new Unreadable(`it is ${what}, which the gate does not read. For JUnit XML, use ${junitFlag}`)
  },
})

/** The same for a tool's own XML, which the name of its root gives away. */
export const refusedXml = (root: RegExp, tool: string, junitFlag: string): FormatOf<'xml'> =>
  refused('xml', ({ name }) => root.test(name), `${tool}'s own XML`, junitFlag)

export type Format = { [Container in keyof Documents]: FormatOf<Container> }[keyof Documents]
