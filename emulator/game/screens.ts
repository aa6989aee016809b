/** The screens that a game can be told to use, and the switch for each. Unasked, it takes the best: here SVGA. */
export const SCREEN_SWITCHES = { svga: [], vga: ["/V"], text: ["/T"], mono: ["/M"] } as const;
export type Screen = keyof typeof SCREEN_SWITCHES;
export const SCREENS = Object.keys(SCREEN_SWITCHES) as Screen[];
