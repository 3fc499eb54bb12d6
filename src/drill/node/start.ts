// The drill's Node hook. It changes where a socket goes, which serves fetch, http, https and http2 alike.
import net from 'node:net'
import tls from 'node:tls'
import type { RedirectOptions } from '../redirect.js'

/** `connect` takes options, or a port and a host, and then a listener. `net.connect` hands them on as one list. */
function destination(args: unknown[]): { address: string; listener?: () => void } {
  const all = args.flat()
  const [first, second] = all
  const options = (typeof first === 'object' ? first : { port: first, host: second }) as Partial<
    Record<string, unknown>
  >
  const host = [options.host, options.hostname].find(name => typeof name === 'string') ?? 'localhost'
  const listener = all.find(each => typeof each === 'function') as (() => void) | undefined
  // Through a proxy's tunnel, only the certificate's name tells.
  const name = options.socket && typeof options.servername === 'string' ? options.servername : host
  return { address: `${name}:${Number(options.port ?? 443)}`, listener }
}

export function start({ providers, host, port }: RedirectOptions): void {
  const isProvider = (address: string): boolean => RegExp(providers).test(address)

  net.Socket.prototype.connect = new Proxy(Reflect.get(net.Socket.prototype, 'connect'), {
    apply(connect, socket, args) {
      const { address, listener } = destination(args)
      return Reflect.apply(connect, socket, isProvider(address) ? [{ host, port }, listener] : args) as unknown
    },
  })
  // The stand-in has no certificate, so a plain socket plays the secure one.
  tls.connect = new Proxy(tls.connect, {
    apply(connect, self, args) {
      const { address, listener } = destination(args)
      if (!isProvider(address)) return Reflect.apply(connect, self, args) as unknown
      const socket = net.connect({ host, port }, () => socket.emit('secureConnect'))
      return listener ? socket.once('secureConnect', listener) : socket
    },
  })
}
