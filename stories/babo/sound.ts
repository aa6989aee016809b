import { action } from "babo/story";

export const sound_on = action({ command: ["hang be", "zene be"] });

export const sound_off = action({ command: ["hang ki", "zene ki", "némítás"] });

export const sound_switch = action({ command: ["hang", "zene"] });
