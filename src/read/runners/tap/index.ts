import type { ConsoleReader } from '../../console/reader.js'
import type { Format } from '../../format.js'
import { batsPretty } from '../../../tools/bats/pretty.js'
import { prove } from '../../../tools/prove/console.js'
import { tapConsole } from '../../../tools/tap/console.js'
import { tapReport } from '../../../tools/tap/report.js'

export const readers: ConsoleReader[] = [prove, batsPretty, tapConsole]
export const formats: Format[] = [tapReport]
