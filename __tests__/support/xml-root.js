import { parseXml } from '../../src/read/xml/parse.js'

export const rootOf = xml => parseXml(xml)[0]
