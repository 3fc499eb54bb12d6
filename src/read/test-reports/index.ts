import type { Format } from '../format.js'
import { companionText, companionXml } from './companions.js'
import { ctrf } from '../../tools/ctrf/report.js'
import { dartJson } from '../../tools/dart/json.js'
import { mochaJson } from '../../tools/mocha/json.js'
import { nunit } from '../../tools/dotnet/nunit.js'
import { playwrightJson } from '../../tools/playwright/json.js'
import { rspecJson } from '../../tools/rspec/json.js'
import { trx } from '../../tools/dotnet/trx.js'
import { xunit } from '../../tools/dotnet/xunit.js'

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
