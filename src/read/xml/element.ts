import { decodeXML } from 'entities/decode'

/** An element as it was parsed. Read it through the functions below, which decode only what is asked for. */
export interface XmlElement {
  /** Without a namespace prefix. */
  name: string
  rawAttributes: Partial<Record<string, string>>
  children: XmlElement[]
  /** The element's own text, with entities and CDATA sections as they were written. */
  rawText: string
}

const decoded = (raw: string): string => (raw.includes('&') ? decodeXML(raw) : raw)

export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  const raw = element?.rawAttributes[name]
  return raw && decoded(raw)
}

export function numberAttribute(element: XmlElement | undefined, name: string): number | undefined {
  const value = Number.parseFloat(element?.rawAttributes[name] ?? '')
  return Number.isFinite(value) ? value : undefined
}

/** Follows a path of names, taking the first match at each step. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => parent?.children.find(candidate => candidate.name === name), element)
}

export const children = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter(candidate => candidate.name === name) ?? []

export function descendants(element: XmlElement, name: string, found: XmlElement[] = []): XmlElement[] {
  for (const candidate of element.children) {
    if (candidate.name === name) found.push(candidate)
    descendants(candidate, name, found)
  }
  return found
}

export function text(element: XmlElement | undefined): string {
  const parts = (element?.rawText ?? '').split(/<!\[CDATA\[(.*?)\]\]>/s)
  return parts
    .map((part, index) => (index % 2 ? part : decoded(part)))
    .join('')
    .trim()
}
