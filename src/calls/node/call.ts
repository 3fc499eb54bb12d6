import type * as Crypto from 'node:crypto'
import type { Socket } from 'node:net'
import type { Write } from '../../inject/hook.js'
import type { errorKind } from '../error-kind.js'
import { HASH_LENGTH, keyHash } from '../hash.js'
import { BOUNDS, KEY_HEADERS, PATTERNS, TOKEN_LIMITS } from '../patterns.js'
import type { CallOptions, CallRecord } from '../record.js'
import { errorIn, hasFinished, readAnswer } from './answer.js'
import { load } from './load.js'
import { ResponseBody } from './response-body.js'
import { runningTest, type TestFinder } from './running-test.js'

type HttpHeader = (name: string) => string | undefined

/** Starts to follow a request, if it goes to a provider. */
export type Begin = (origin: string, path: string, method: string, header: HttpHeader) => Call | undefined

// Taken now, before a test can put its spies there.
const { parse } = JSON

export function callStarter({ watched, salt }: CallOptions, write: Write, finders: TestFinder[]): Begin {
  // Threads share a process id, and a test may have seeded or stubbed Math.random.
  const thread = `${process.pid}-${process.hrtime.bigint()}`
  let count = 0
  let pattern: RegExp | undefined
  return (origin, target, method, header) => {
    const { protocol, host, hostname, port } = new URL(origin)
    const path = target.replace(/\?.*/, '')
    pattern ??= RegExp(watched)
    if (!pattern.test(`${hostname}:${port || (protocol === 'https:' ? 443 : 80)}${path}`)) return undefined
    const record: CallRecord = {
      id: `${thread}-${count++}`,
      address: host + path.replace(RegExp(PATTERNS.id, 'g'), '*'),
      test: runningTest(finders),
    }
    return new Call(record, { target, method, header }, salt, write)
  }
}

/** One attempt, from its request to the end of its response. The bodies stay in memory, and go when it ends. */
export class Call {
  readonly #record: CallRecord
  readonly #request: { target: string; method: string; header: HttpHeader }
  readonly #salt: string
  readonly #write: Write
  readonly #response = new ResponseBody()
  #hash?: Crypto.Hash
  #chunks: Buffer[] = []
  #bytes = 0
  #socket?: Socket
  #isReal = false
  #isAbandoned = false
  #isMeantShort = false
  #responseHeader?: HttpHeader

  constructor(
    record: CallRecord,
    request: { target: string; method: string; header: HttpHeader },
    salt: string,
    write: Write,
  ) {
    this.#record = record
    this.#request = request
    this.#salt = salt
    this.#write = write
  }

  /** nock and msw show on the same channels, with sockets that have no descriptor and read nothing. */
  uses(socket: Socket | undefined): void {
    if (this.#isReal || !socket) return
    this.#socket = socket
    const { fd = -1 } = (socket as { _handle?: { fd?: number } | null })._handle ?? {}
    this.#isReal = fd >= 0 || socket.bytesRead > 0
    if (this.#isReal) this.#save()
  }

  sent(chunk: unknown): void {
    if (this.#record.status || !(typeof chunk === 'string' || ArrayBuffer.isView(chunk))) return
    const bytes = Buffer.from(chunk as Uint8Array)
    this.#hash ??= load<typeof Crypto>('node:crypto').createHash('sha256').update(this.#salt)
    this.#hash.update(bytes)
    this.#bytes += bytes.length
    if (this.#bytes <= BOUNDS.requestBytes) this.#chunks.push(bytes)
  }

  responded(status: number, header: HttpHeader): void {
    if (status < 200) return
    this.uses(this.#socket)
    this.#readRequest()
    this.#record.status = status
    this.#responseHeader = header
    if (status >= 400) this.#record.key = this.#keyHash()
    if (this.#isReal) this.#save()
  }

  /** A stream ends with null. */
  received(chunk: Uint8Array | null): void {
    if (!chunk) this.ended()
    else if (this.#isReal && !this.#record.done) this.#response.add(chunk)
  }

  /** The caller has given up, so the error that follows is its own doing. */
  abandoned(): void {
    this.#isAbandoned = true
    this.uses(this.#socket)
  }

  failed(error: unknown): void {
    if (this.#record.done) return
    this.uses(this.#socket)
    this.#isReal ||= isFromTheNetwork(error)
    this.ended(this.#isAbandoned || !error || isAbort(error) ? 'aborted' : 'broken')
  }

  ended(stopped?: CallRecord['stopped']): void {
    const record = this.#record
    if (record.done) return
    record.done = true
    if (!this.#isReal) return
    this.#readRequest()
    if (record.status) this.#readResponse(record.status, stopped)
    else record.stopped = stopped ?? 'broken'
    this.#save()
  }

  #save(): void {
    const { header } = this.#request
    const size = Number(header('content-length')) || undefined
    this.#write({ ...this.#record, size, first: header('x-stainless-retry-count') === '0' || undefined })
  }

  #readRequest(): void {
    if (!this.#hash) return
    this.#record.body = this.#hash.digest('hex').slice(0, HASH_LENGTH)
    const fields = fieldsOf(Buffer.concat(this.#chunks))
    this.#hash = undefined
    this.#chunks = []
    if (typeof fields.model === 'string' && RegExp(PATTERNS.model).test(fields.model)) this.#record.model = fields.model
    this.#isMeantShort = TOKEN_LIMITS.some(name => Number(fields[name] ?? NaN) <= BOUNDS.deliberateLimit)
  }

  #keyHash(): string {
    const { header, target } = this.#request
    const carrier = KEY_HEADERS.map(header).find(value => value !== undefined) ?? target
    return keyHash(load('node:crypto'), this.#salt, carrier)
  }

  #readResponse(status: number, stopped: CallRecord['stopped']): void {
    const record = this.#record
    const { text, isWhole } = this.#response.take(this.#responseHeader?.('content-encoding'))
    // What a GET fetches, such as a batch, may tell of errors that are not this call's.
    const isPost = this.#request.method === 'POST'
    const error =
      status >= 400 ? `${this.#responseHeader?.('x-amzn-errortype') ?? ''} ${text}` : isPost ? errorIn(text) : undefined
    if (error !== undefined) {
      const classifier = load<{ errorKind: typeof errorKind }>('./error-kind.cjs')
      record.error = classifier.errorKind(status, error.slice(0, BOUNDS.errorLength))
    } else if (stopped === 'broken' ? !hasFinished(text) : stopped && !text) {
      record.stopped = stopped
    } else if (isPost) {
      Object.assign(record, readAnswer(text, isWhole, this.#isMeantShort))
    }
  }
}

function fieldsOf(body: Buffer): Partial<Record<string, unknown>> {
  try {
    return { ...(parse(body.toString()) as object) }
  } catch {
    return {}
  }
}

interface Fault {
  name?: string
  code?: unknown
  errno?: unknown
  syscall?: unknown
  cause?: unknown
  errors?: unknown[]
}

function isAbort(error: unknown): boolean {
  const { name = '', code } = (error ?? {}) as Fault
  return typeof error === 'string' || /Abort|(?<!Connect)Timeout/.test(name) || code === 'ABORT_ERR'
}

/** The errors that mocks stage name no system call. */
function isFromTheNetwork(error: unknown, depth = 3): boolean {
  const { code, errno, syscall, cause, errors = [] } = (error ?? {}) as Fault
  if (syscall && typeof errno === 'number') return true
  if (/CERT|^ERR_(?:TLS|SSL)_|^UNABLE_TO_|^UND_ERR_CONNECT_TIMEOUT/.test(String(code))) return true
  return depth > 0 && [cause, ...errors].some(inner => inner && isFromTheNetwork(inner, depth - 1))
}
