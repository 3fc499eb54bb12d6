// Exchanges that every watched client must read alike. The model's name tells the provider what to do.
import { startProvider } from './provider.js'

const SECRET_ANSWER = 'a-secret-answer'
const answered = { requests: 1, answered: 1, lost: [], soft: 0, empty: 0, cutOff: 0, tokens: 10 }
const lost = (reason, soft = 0) => ({ requests: 1, answered: 0, lost: [{ reason, requests: 1 }], soft })

const EXCHANGES = {
  plain: [reply => reply.answer(SECRET_ANSWER), answered],
  stream: [reply => reply.answer(SECRET_ANSWER), answered],
  gzip: [reply => reply.answer(SECRET_ANSWER, { encoding: 'gzip' }), answered],
  long: [reply => reply.answer(SECRET_ANSWER.repeat(200_000)), answered],
  'quotes-an-error': [reply => reply.answer('\n{"error": {"code": "x"}, "finish_reason": "length"}'), answered],
  empty: [reply => reply.answer('\n'), { ...answered, empty: 1 }],
  'empty-stream': [reply => reply.answer(''), { ...answered, empty: 1 }],
  'cut-off': [reply => reply.answer(SECRET_ANSWER, { isCut: true }), { ...answered, cutOff: 1 }],
  retried: [(reply, { turn }) => (turn % 2 ? reply.answer(SECRET_ANSWER) : reply.refuse('rate-limit')), answered],
  credit: [(reply, { text }) => reply.refuse('credit', text), lost('credit')],
  'own-key': [(reply, { headers }) => reply.refuse('auth', headers.authorization), lost('auth')],
  'other-key': [(reply, { headers }) => reply.refuse('auth', headers.authorization), lost('auth', 1)],
  'too-long': [(reply, { text }) => reply.refuse('too-long', text), { requests: 1, answered: 0, lost: [] }],
  'failed-stream': [reply => reply.failInStream(), lost('unavailable')],
  'broken-stream': [reply => reply.breakInStream(), lost('network')],
  reset: [reply => reply.reset(), lost('network')],
  'timed-out': [() => {}, lost('network', 1)],
}

/** What a client is to send, in order. It gives up on `timed-out` after a moment. */
export const REQUESTS = [...Object.keys(EXCHANGES), 'retried'].map(model => ({
  body: JSON.stringify({ model, stream: model.endsWith('stream'), input: 'a-secret-prompt' }),
  key: model === 'other-key' ? 'a-secret-of-the-test' : 'a-secret-key-0123456789',
  isImpatient: model === 'timed-out',
}))

export const EXPECTED = Object.fromEntries(Object.entries(EXCHANGES).map(([model, [, endpoint]]) => [model, endpoint]))

export function startExchanges() {
  let turn = 0
  return startProvider((reply, call) =>
    EXCHANGES[call.model][0](reply, { ...call, turn: call.model === 'retried' && turn++ }),
  )
}

/** The endpoints of a result whose path ends so, by their model. */
export const endpointsAt = (result, end) =>
  Object.fromEntries(
    result.observations[0].calls.endpoints
      .filter(({ address }) => address.endsWith(end))
      .map(each => [each.model, each]),
  )
