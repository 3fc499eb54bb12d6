import type { ConsoleReader } from '../../console/reader.js'
import type { Format } from '../../format.js'
import { goJson, goJsonLog, goJsonReport } from '../../../tools/go/go-json.js'
import { goTest } from '../../../tools/go/go-test.js'
import { gotestsum } from '../../../tools/go/gotestsum.js'

export const readers: ConsoleReader[] = [gotestsum, goJson, goTest]
export const formats: Format[] = [goJsonReport, goJsonLog]
