import type { ConsoleReader } from '../../console/reader.js'
import { gradle } from './gradle.js'
import { junitLauncher } from './junit-launcher.js'
import { maven } from './maven.js'

export const readers: ConsoleReader[] = [gradle, junitLauncher, maven]
