/** Below this, loading `node:v8` costs more than it saves. */
const LARGE_BYTES = 256 * 1024

/**
 * Cases live to the end, which V8 takes as a reason to grow its young generation by over 100 MB.
 * Held at its first size, a large run needs half the memory and no more time. At that size, one thread collects it soonest.
 */
export const HEAP_FLAGS = '--semi-space-growth-factor=1 --no-parallel-scavenge'

let bytesSoFar = 0

/** Call before reading some input, or with no size where the time is free. */
export async function expectBytes(bytes = Infinity): Promise<void> {
  const wasSmall = bytesSoFar < LARGE_BYTES
  bytesSoFar += bytes
  if (wasSmall && bytesSoFar >= LARGE_BYTES) (await import('node:v8')).setFlagsFromString(HEAP_FLAGS)
}
