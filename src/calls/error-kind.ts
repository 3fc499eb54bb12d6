import { causeIn } from '../classify/cause.js'
import type { ErrorKind } from './record.js'

const OWN_FAULT = /invalid.(?:request|prompt|argument)|validation|context.length|content.(?:filter|policy)/i

/** What a provider's error means. A status of 200 stands for an error inside an answer. */
export function errorKind(status: number, body: string): ErrorKind {
  const reasonOf = (text: string): ErrorKind | undefined =>
    causeIn([`API error: ${status} ${text.replace(/\s+/g, ' ')}`])?.reason
  // The classifier distrusts a text that reads like an assertion, but this status was seen first-hand.
  const reason = reasonOf(body) ?? reasonOf('')
  if (reason) return reason
  return status === 404 || (status < 400 && !OWN_FAULT.test(body)) ? 'unavailable' : 'bad-request'
}
