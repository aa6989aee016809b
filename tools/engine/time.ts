/** Game ticks in a second, at the usual speed. */
export const TICKS_PER_SECOND = 3;
