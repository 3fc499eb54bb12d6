import { XMLParser } from 'fast-xml-parser'
import { LIMITS } from '../../model/limits.js'
import { Unreadable } from '../reading.js'
import type { XmlElement } from './element.js'

/** Logs and messages. The parser passes over their content in one piece, and it is decoded only if asked for. */
const TEXT_ELEMENTS = [
  ...['system-out', 'system-err', 'testcase.failure', 'testcase.error', 'testcase.skipped', 'stackTrace'], // JUnit
  ...['StdOut', 'StdErr', 'Message', 'StackTrace'], // TRX
  ...['output', 'message', 'stack-trace'], // NUnit and xUnit.net
]

/** The parser accepts a file that is cut between two elements. This one is then no longer at the top. */
const END = 'end-of-report'

type Node = Record<string, Node[] | undefined> & { ':@'?: XmlElement['rawAttributes']; '#text'?: string }

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  // Entities that a document declares are never expanded, so none can grow without bound or read a file.
  processEntities: false,
  jPath: false,
  cdataPropName: '#cdata',
  maxNestedTags: LIMITS.nesting,
  stopNodes: TEXT_ELEMENTS.map(name => `..${name}`),
})

const NO_ATTRIBUTES = {}

function toElement(
  tag: string,
  content: Node[],
  rawAttributes: XmlElement['rawAttributes'] = NO_ATTRIBUTES,
): XmlElement {
  const element: XmlElement = { name: tag.slice(tag.indexOf(':') + 1), rawAttributes, children: [], rawText: '' }
  for (const node of content) {
    for (const key in node) {
      if (key === '#text') element.rawText += node['#text'] ?? ''
      else if (key === '#cdata') element.rawText += `<![CDATA[${node[key]?.[0]?.['#text'] ?? ''}]]>`
      else if (key !== ':@') element.children.push(toElement(key, node[key] ?? [], node[':@']))
    }
  }
  return element
}

/** The root of each document in the text: some runners append one to another. */
export function parseXml(text: string): XmlElement[] {
  const top = toElement('', parsed(`${text}<${END}/>`)).children
  if (top.pop()?.name !== END || top.at(-1)?.name === '?xml') throw new Unreadable('the XML is cut short')
  return top.filter(({ name }) => !name.startsWith('?'))
}

function parsed(text: string): Node[] {
  try {
    return parser.parse(text) as Node[]
  } catch (error) {
    const tooDeep = String(error).includes('nested')
    throw new Unreadable(
      tooDeep ? `the XML nests past the limit of ${LIMITS.nesting} levels` : 'the XML is cut short or corrupt',
    )
  }
}
