import type { ConsoleReader } from '../../console/reader.js'
import { msbuild } from '../../../tools/dotnet/msbuild.js'
import { testingPlatform } from '../../../tools/dotnet/testing-platform.js'
import { vstest } from '../../../tools/dotnet/vstest.js'

export const readers: ConsoleReader[] = [msbuild, testingPlatform, vstest]
