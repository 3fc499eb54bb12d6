import { XMLParser, type MatcherView } from 'fast-xml-parser'
import { LIMITS } from '../../model/limits.js'
import { detached } from '../../text/detached.js'
import { Unreadable } from '../../model/unreadable.js'
import { decodeEntities, type XmlElement } from './element.js'
import { setLongTextsAside } from './long-texts.js'

/** The parser accepts a file that is cut between two elements. This one is then no longer at the top. */
const END = 'end-of-report'
const NO_CHILDREN: XmlElement[] = []
const ignore = (): void => undefined

// The state of the one parse in progress. Setting up a parser for each of thousands of files would cost too much.
let openByDepth: XmlElement[] = []
let attributes: XmlElement['attributes'] = {}
let previous = attributes
let longTexts: string[] = []

// The parser's own tree takes twice the time and memory, so its callbacks build ours and tell it to keep nothing.
const parser = new XMLParser({
  preserveOrder: true,
  jPath: false,
  trimValues: false,
  ignorePiTags: true,
  strictReservedNames: false,
  maxNestedTags: LIMITS.nesting,
  // Entities that a document declares are never expanded, so none can grow without bound or read a file.
  entityDecoder: {
    decode: decodeEntities,
    addInputEntities: ignore,
    setExternalEntities: ignore,
    setXmlVersion: ignore,
    reset: ignore,
  },
  ignoreAttributes(name, path): boolean {
    const value = (path as MatcherView).getAttrValue(name) as string | undefined
    // A stray quote makes the parser take what follows, up to the next one, for attributes.
    if (value === undefined && /[<>]/.test(name)) throw new Error('stray quote')
    // Siblings repeat their class and file, and one string can serve them all.
    if (value !== undefined) attributes[name] = value === previous[name] ? previous[name] : detached(value)
    return true
  },
  updateTag(tag, path): boolean {
    const depth = (path as MatcherView).getDepth()
    const element: XmlElement = {
      name: tag.slice(tag.indexOf(':') + 1),
      attributes,
      children: NO_CHILDREN,
      ownText: '',
      longTexts,
    }
    previous = attributes
    attributes = {}
    const parent = openByDepth[depth - 1]
    if (parent?.children === NO_CHILDREN) parent.children = [element]
    else parent?.children.push(element)
    openByDepth[depth] = element
    return false
  },
  tagValueProcessor(_, value, path): string {
    const element = openByDepth[(path as MatcherView).getDepth()]
    if (element && (element.ownText || value.trim())) element.ownText += value
    return ''
  },
})

/** Home-made writers often leave a `<` in a message or a log as it is. */
const PLAIN_TEXT =
  /(<(failure|error|system-out|system-err)(?: [\w:-]+="[^"]*")*>)([^<]*(?:<(?!testcase|!\[CDATA\[|\/?(?:failure|error|system-out|system-err)\b)[^<]*){1,1000})(?=<\/\2>)/g

/** The root of each document in the text: some runners append one to another. */
export function parseXml(text: string): XmlElement[] {
  try {
    return rootsOf(text)
  } catch (error) {
    const mended = text.replace(
      PLAIN_TEXT,
      (_, tag: string, __, content: string) => tag + content.replaceAll('<', '&lt;'),
    )
    if (mended.length === text.length) throw error
    return rootsOf(mended)
  }
}

function rootsOf(text: string): XmlElement[] {
  const top: XmlElement = { name: '', attributes: {}, children: [], ownText: '', longTexts: (longTexts = []) }
  openByDepth = [top]
  attributes = {}
  try {
    parser.parse(`${setLongTextsAside(text, longTexts)}<${END}/>`)
  } catch (error) {
    const tooDeep = String(error).includes('nested')
    throw new Unreadable(
      tooDeep ? `the XML nests past the limit of ${LIMITS.nesting} levels` : 'the XML is cut short or corrupt',
    )
  } finally {
    openByDepth = longTexts = []
  }
  // A second document may have been cut right after its declaration.
  if (top.children.pop()?.name !== END || /<\?xml [^<]*$/.test(text.slice(-100)))
    throw new Unreadable('the XML is cut short')
  return top.children
}
