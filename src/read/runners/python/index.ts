import type { ConsoleReader } from '../../console/reader.js'
import { pytest } from './pytest.js'
import { pytestConftest } from './pytest-conftest.js'
import { unittest } from './unittest.js'

export const readers: ConsoleReader[] = [pytest, pytestConftest, unittest]
