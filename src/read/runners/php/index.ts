import type { ConsoleReader } from '../../console/reader.js'
import { phpunit } from '../../../tools/phpunit/console.js'

export const readers: ConsoleReader[] = [phpunit]
