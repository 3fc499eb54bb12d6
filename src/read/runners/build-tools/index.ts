import type { ConsoleReader } from '../../console/reader.js'
import { bazel } from './bazel.js'
import { ctest } from './ctest.js'
import { make } from './make.js'

export const readers: ConsoleReader[] = [bazel, ctest, make]
