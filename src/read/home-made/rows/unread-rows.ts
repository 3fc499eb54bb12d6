import { unscored, type ReadCase } from '../../reading.js'
import { readsAsError } from '../error-words.js'

/** A tool's own words between the rows are no row, and neither is an error that it got over. */
const isError = (text: string): boolean => readsAsError(text) && !/retrying|will retry/i.test(text)

/**
 * What stands where a row should be and is no record. In a list each is a case that was not judged.
 * Between the lines of a file, only an error is, or a row that was encoded twice.
 */
export function unreadRows(items: string[], areLines: boolean, suite: string): ReadCase[] {
  const texts = areLines ? items.filter(text => isError(text) || text.startsWith('"{')) : items
  // The error under a traceback's heading says more than the heading.
  const errors = texts.filter((text, index) => !text.startsWith('Traceback') || index === texts.length - 1)
  return errors.map(message => unscored({ name: 'a row that is no record', suite }, message))
}
