import { subscribe } from 'node:diagnostics_channel'

/** A subscriber that throws would end the process. */
function harmlessly(act: () => void): void {
  try {
    act()
  } catch {
    // The call goes on unseen.
  }
}

export function listen(channel: string, heed: (message: never) => void): void {
  subscribe(channel, message => {
    harmlessly(() => {
      heed(message as never)
    })
  })
}

/** Shows `heed` the arguments of each call to one object's method. The object prints as it did. */
export function tap(target: object, name: string, heed: (...args: never[]) => void): void {
  const method: unknown = Reflect.get(target, name)
  if (typeof method !== 'function') return
  Object.defineProperty(target, name, {
    configurable: true,
    writable: true,
    value(this: unknown, ...args: never[]): unknown {
      harmlessly(() => {
        heed(...args)
      })
      return Reflect.apply(method, this, args)
    },
  })
}
