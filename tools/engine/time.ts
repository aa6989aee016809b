/** Game ticks in a second, at the usual speed. */
export const TICKS_PER_SECOND = 3;
/** The PC's timer, near enough. */
export const TIMER_TICKS_PER_SECOND = 18;
/** Timer ticks in a game tick, at the usual speed. */
export const DEFAULT_CLOCK_RATE: number = TIMER_TICKS_PER_SECOND / TICKS_PER_SECOND;
