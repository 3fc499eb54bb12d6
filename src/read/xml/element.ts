import { decodeXML } from 'entities/decode'
import { withLongTexts } from './long-texts.js'

export interface XmlElement {
  /** Without a namespace prefix. */
  name: string
  attributes: Partial<Record<string, string>>
  children: XmlElement[]
  /** Read it through `text`, which puts the document's `longTexts` back in. */
  ownText: string
  longTexts: string[]
}

export const decodeEntities = (raw: string): string => (raw.includes('&') ? decodeXML(raw) : raw)

export const attribute = (element: XmlElement | undefined, name: string): string | undefined =>
  element?.attributes[name]

export function numberAttribute(element: XmlElement | undefined, name: string): number | undefined {
  const value = Number.parseFloat(element?.attributes[name] ?? '')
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

export const text = (element: XmlElement | undefined): string =>
  withLongTexts(element?.ownText ?? '', index =>
    decodeEntities(element?.longTexts[index] ?? '').replace(/\r\n?/g, '\n'),
  ).trim()
