// The screen's colours. Everything is drawn in a style, which has a look for each kind of display.

/** The sixteen colours of a PC text mode, in attribute order, as 0xRRGGBB. */
export const TEXT_COLOURS = {
  black: 0x000000,
  blue: 0x0000aa,
  green: 0x00aa00,
  cyan: 0x00aaaa,
  red: 0xaa0000,
  magenta: 0xaa00aa,
  brown: 0xaa5500,
  grey: 0xaaaaaa,
  darkGrey: 0x555555,
  lightBlue: 0x5555ff,
  lightGreen: 0x55ff55,
  lightCyan: 0x55ffff,
  lightRed: 0xff5555,
  lightMagenta: 0xff55ff,
  yellow: 0xffff55,
  white: 0xffffff,
} as const;
export type TextColour = keyof typeof TEXT_COLOURS;

/** The colours that a story can give its heroes. The engine knows one by its index. */
export const HERO_COLOURS = [
  "green",
  "sky",
  "red",
  "yellow",
  "blue",
  "purple",
  "orange",
  "teal",
  "pink",
  "brown",
  "grey",
  "white",
  "lime",
  "forest",
  "gold",
  "violet",
] as const;
export type HeroColour = (typeof HERO_COLOURS)[number];

const HERO_LOOKS: Record<HeroColour, [rgb: number, text: TextColour]> = {
  green: [0x86c06c, "lightGreen"],
  sky: [0x7dbbe8, "lightCyan"],
  red: [0xe8756a, "lightRed"],
  yellow: [0xecd662, "yellow"],
  blue: [0x7c96f0, "lightBlue"],
  purple: [0xc586dc, "lightMagenta"],
  orange: [0xf09a50, "brown"],
  teal: [0x58c4b4, "cyan"],
  pink: [0xf0a0bc, "lightMagenta"],
  brown: [0xc0946c, "brown"],
  grey: [0xa8aeb8, "grey"],
  white: [0xf0f0e8, "white"],
  lime: [0xc0e088, "green"],
  forest: [0x58a878, "green"],
  gold: [0xdcb048, "yellow"],
  violet: [0xa490ec, "magenta"],
};

/** As 0xRRGGBB. */
export const heroRgb = (colour: HeroColour): number => HERO_LOOKS[colour][0];

export interface Style {
  /** In the graphics modes, as 0xRRGGBB. */
  ink: number;
  paper: number;
  /** Attribute bytes for the text modes. */
  colour: number;
  mono: number;
  /** What stands in the margin of its lines in monochrome, which has too few looks for all the roles. */
  monoMargin?: string;
}

const BACKDROP = 0x08080c;
const PAPER = 0x181820;
const STATUS_PAPER = 0x30303c;
const PARCHMENT = 0xe0d8c4;
const CANDLE = 0xf0c060;
const MUTED = 0x9c9ca8;

const MONO = { normal: 0x07, bright: 0x0f, inverse: 0x70, underlined: 0x01, brightUnderlined: 0x09 } as const;

export function attribute(ink: TextColour, paper: TextColour = "black"): number {
  const names = Object.keys(TEXT_COLOURS);
  return names.indexOf(paper) * 16 + names.indexOf(ink);
}

/** `share` of the way from one colour to another. */
export function blend(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Those that windows scroll most come first: the graphics driver keeps a table of pixels for each. */
export const PLAIN_STYLES = {
  text: { ink: PARCHMENT, paper: PAPER, colour: attribute("grey"), mono: MONO.normal },
  echo: { ink: CANDLE, paper: PAPER, colour: attribute("yellow"), mono: MONO.bright },
  speech: { ink: 0xa8d4ec, paper: PAPER, colour: attribute("lightCyan"), mono: MONO.bright },
  aside: { ink: 0xa49cb4, paper: PAPER, colour: attribute("cyan"), mono: MONO.normal, monoMargin: "|" },
  /** The graphics modes underline it, as they do an emphasis. */
  room: { ink: CANDLE, paper: PAPER, colour: attribute("white"), mono: MONO.brightUnderlined },
  title: { ink: 0xfce8b0, paper: 0x583820, colour: attribute("yellow", "red"), mono: MONO.inverse },
  score: { ink: 0x90d880, paper: PAPER, colour: attribute("lightGreen"), mono: MONO.underlined },
  emphasis: { ink: PARCHMENT, paper: PAPER, colour: attribute("white"), mono: MONO.brightUnderlined },
  backdrop: { ink: PARCHMENT, paper: BACKDROP, colour: attribute("grey"), mono: MONO.normal },
  status: { ink: PARCHMENT, paper: STATUS_PAPER, colour: attribute("white", "blue"), mono: MONO.inverse },
  note: { ink: CANDLE, paper: STATUS_PAPER, colour: attribute("yellow", "blue"), mono: MONO.inverse },
  hint: { ink: MUTED, paper: STATUS_PAPER, colour: attribute("grey", "blue"), mono: MONO.inverse },
  input: { ink: 0xfcf8ec, paper: BACKDROP, colour: attribute("white"), mono: MONO.bright },
  prompt: { ink: CANDLE, paper: BACKDROP, colour: attribute("yellow"), mono: MONO.normal },
  heading: { ink: MUTED, paper: BACKDROP, colour: attribute("cyan"), mono: MONO.bright },
  /** An unselected window's border in the text modes, and the thumb's track in the others. */
  frame: { ink: MUTED, paper: STATUS_PAPER, colour: attribute("darkGrey"), mono: MONO.normal },
  highlight: { ink: BACKDROP, paper: CANDLE, colour: attribute("black", "grey"), mono: MONO.inverse },
} as const satisfies Record<string, Style>;

/** Each of these is a run of styles, one for each hero colour. */
export const HERO_STYLES = {
  /** The selected window's title and frame. */
  selected: (rgb, text) => ({ ink: BACKDROP, paper: rgb, colour: selectedAttribute(text), mono: MONO.inverse }),
  unselected: (rgb, text) => ({ ink: rgb, paper: blend(PAPER, rgb, 0.2), colour: attribute(text), mono: MONO.normal }),
  /** The name in the status line. */
  named: (rgb) => ({ ink: rgb, paper: STATUS_PAPER, colour: attribute("yellow", "blue"), mono: MONO.inverse }),
} as const satisfies Record<string, (rgb: number, text: TextColour) => Style>;

/** A bright paper would blink, so the title takes the dim twin of the hero's colour. */
function selectedAttribute(text: TextColour): number {
  const paper = attribute(text) & 7;
  return paper * 16 + attribute(paper === attribute("grey") ? "black" : "white");
}

/** Every style, at the index by which the engine knows it. */
export const STYLES: readonly Style[] = [
  ...Object.values(PLAIN_STYLES),
  ...Object.values(HERO_STYLES).flatMap((style) => HERO_COLOURS.map((name) => style(...HERO_LOOKS[name]))),
];

/** The graphics modes' palette from index 0, which is also the border's colour. Pictures get the indices after it. */
export const PALETTE: readonly number[] = [...new Set([BACKDROP, ...STYLES.flatMap(({ ink, paper }) => [ink, paper])])];

/** Colours as the VGA's DAC takes them: red, green and blue in six bits each. */
export function dacBytes(colours: readonly number[]): Uint8Array {
  return Uint8Array.from(colours.flatMap((rgb) => [(rgb >> 18) & 63, (rgb >> 10) & 63, (rgb >> 2) & 63]));
}
