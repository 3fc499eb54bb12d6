/** Does something ahead of time, once the command has been started. A fault is left to show when the work is really due. */
export const meanwhile = (work: () => Promise<unknown>): Promise<unknown> =>
  new Promise(resolve => setImmediate(resolve)).then(work).catch(() => undefined)
