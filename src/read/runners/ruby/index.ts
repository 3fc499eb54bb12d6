import type { ConsoleReader } from '../../console/reader.js'
import { minitest } from '../../../tools/minitest/console.js'
import { rspec } from '../../../tools/rspec/console.js'

export const readers: ConsoleReader[] = [minitest, rspec]
