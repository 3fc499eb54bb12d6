import type { ConsoleReader } from '../../console/reader.js'
import { minitest } from './minitest.js'
import { rspec } from './rspec.js'

export const readers: ConsoleReader[] = [minitest, rspec]
