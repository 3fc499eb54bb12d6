import type { ConsoleReader } from '../../console/reader.js'
import { pytest } from '../../../tools/pytest/console.js'
import { pytestConftest } from '../../../tools/pytest/conftest.js'
import { unittest } from '../../../tools/unittest/console.js'

export const readers: ConsoleReader[] = [pytest, pytestConftest, unittest]
