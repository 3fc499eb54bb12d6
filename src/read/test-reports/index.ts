import type { Format } from '../format.js'
import { companionText, companionXml } from './companions.js'
import { ctrf } from './ctrf.js'
import { dartJson } from './dart-json.js'
import { mochaJson } from './mocha-json.js'
import { nunit } from './nunit.js'
import { playwrightJson } from './playwright-json.js'
import { rspecJson } from './rspec-json.js'
import { trx } from './trx.js'
import { xunit } from './xunit.js'

export const formats: Format[] = [
  trx,
  nunit,
  xunit,
  companionXml,
  ctrf,
  mochaJson,
  playwrightJson,
  rspecJson,
  dartJson,
  companionText,
]
