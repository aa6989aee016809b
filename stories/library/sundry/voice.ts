// Sounds that are not speech.

import { action } from "babo/story";

export const whistle = action({ kindOf: "shout" });
export const scream = action({ kindOf: "shout" });
export const make_noise = action({ kindOf: "shout" });
export const call_for_help = action({ kindOf: "shout" });
export const hum = action({ kindOf: "sing" });
export const play_music = action({ kindOf: "sing" });
export const recite = action({});
export const laugh = action({});
export const weep = action({});
export const sigh = action({});
export const groan = action({});
export const grumble = action({});
export const swear = action({});
export const mumble = action({});
export const cough = action({});
export const sneeze = action({});
export const yawn = action({});
export const burp = action({});
export const snore = action({});
export const call_like_animal = action({});
export const cheer = action({});
export const clap = action({});
export const snap_fingers = action({});
export const breathe = action({});
export const make_speech = action({ kindOf: "greet", thing: { prefer: "living" } });
