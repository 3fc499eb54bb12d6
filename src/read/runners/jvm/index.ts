import type { ConsoleReader } from '../../console/reader.js'
import { gradle } from '../../../tools/gradle/console.js'
import { junitLauncher } from '../../../tools/junit-launcher/console.js'
import { maven } from '../../../tools/maven/console.js'

export const readers: ConsoleReader[] = [gradle, junitLauncher, maven]
