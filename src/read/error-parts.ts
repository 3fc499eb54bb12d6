/** The error of a format that keeps the message and the stack apart. The stack may repeat the message. */
export function errorFromParts(message = '', stack = ''): { message: string; trace: string } {
  const trace = stack.includes(message) ? stack : `${message}\n${stack}`
  return { message: message.trim() || (stack.trimStart().split('\n', 1)[0] ?? ''), trace: trace.trim() }
}
