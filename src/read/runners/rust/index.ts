import type { ConsoleReader } from '../../console/reader.js'
import { cargoBuild } from './cargo-build.js'
import { cargoTest } from './cargo-test.js'
import { nextest } from './nextest.js'

export const readers: ConsoleReader[] = [nextest, cargoTest, cargoBuild]
