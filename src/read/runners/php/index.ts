import type { ConsoleReader } from '../../console/reader.js'
import { phpunit } from './phpunit.js'

export const readers: ConsoleReader[] = [phpunit]
