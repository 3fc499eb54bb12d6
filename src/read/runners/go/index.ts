import type { ConsoleReader } from '../../console/reader.js'
import type { Format } from '../../format.js'

export const readers: ConsoleReader[] = []
export const formats: Format[] = []
