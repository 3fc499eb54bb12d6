import type { ConsoleReader } from '../console/reader.js'
import { evaliteConsole } from '../../tools/evalite/console.js'
import { promptfooConsole } from '../../tools/promptfoo/console.js'
import { promptfooMissingKey } from '../../tools/promptfoo/missing-key.js'

export const consoleReaders: ConsoleReader[] = [promptfooConsole, promptfooMissingKey, evaliteConsole]
