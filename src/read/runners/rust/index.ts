import type { ConsoleReader } from '../../console/reader.js'
import { cargoBuild } from '../../../tools/cargo/build.js'
import { cargoTest } from '../../../tools/cargo/console.js'
import { nextest } from '../../../tools/cargo/nextest.js'

export const readers: ConsoleReader[] = [nextest, cargoTest, cargoBuild]
