import type { ConsoleReader } from '../../console/reader.js'
import { bazel } from '../../../tools/bazel/console.js'
import { ctest } from '../../../tools/ctest/console.js'
import { make } from '../../../tools/make/make.js'

export const readers: ConsoleReader[] = [bazel, ctest, make]
