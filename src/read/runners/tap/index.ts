import type { ConsoleReader } from '../../console/reader.js'
import type { Format } from '../../format.js'
import { batsPretty } from './bats-pretty.js'
import { prove } from './prove.js'
import { tapConsole } from './tap-console.js'
import { tapReport } from './tap-report.js'

export const readers: ConsoleReader[] = [prove, batsPretty, tapConsole]
export const formats: Format[] = [tapReport]
