/** Thrown by a reader. The message names the cause, for the user. */
export class Unreadable extends Error {}
