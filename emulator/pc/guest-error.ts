/** A hang or a CPU fault. The message has the place and the screen. */
export class GuestError extends Error {}
