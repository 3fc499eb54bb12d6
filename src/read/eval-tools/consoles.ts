import type { ConsoleReader } from '../console/reader.js'
import { evaliteConsole } from './evalite/console.js'
import { promptfooConsole } from './promptfoo/console.js'
import { promptfooMissingKey } from './promptfoo/missing-key.js'

export const consoleReaders: ConsoleReader[] = [promptfooConsole, promptfooMissingKey, evaliteConsole]
