import type { ConsoleReader } from '../../console/reader.js'
import type { Format } from '../../format.js'
import { goJson, goJsonLog, goJsonReport } from './go-json.js'
import { goTest } from './go-test.js'
import { gotestsum } from './gotestsum.js'

export const readers: ConsoleReader[] = [gotestsum, goJson, goTest]
export const formats: Format[] = [goJsonReport, goJsonLog]
