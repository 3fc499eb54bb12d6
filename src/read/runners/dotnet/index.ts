import type { ConsoleReader } from '../../console/reader.js'
import { msbuild } from './msbuild.js'
import { testingPlatform } from './testing-platform.js'
import { vstest } from './vstest.js'

export const readers: ConsoleReader[] = [msbuild, testingPlatform, vstest]
