import type { ConsoleReader } from '../../console/reader.js'

export const readers: ConsoleReader[] = []
