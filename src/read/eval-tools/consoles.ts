import type { ConsoleReader } from '../console/reader.js'
import { evaliteConsole } from './evalite/console.js'
import { promptfooConsole } from './promptfoo/console.js'

export const consoleReaders: ConsoleReader[] = [promptfooConsole, evaliteConsole]
