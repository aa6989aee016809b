// Ways to hurt someone, and to try to.

import { action } from "babo/story";

export const kick = action({ kindOf: "attack", thing: { prefer: "living" } });
export const slap = action({ kindOf: "attack", thing: { prefer: "living" } });
export const stab = action({ kindOf: "attack", thing: { prefer: "living" }, tool: { prefer: "held", is: "weapon" } });
export const kill = action({ kindOf: "attack", thing: { prefer: "living" }, tool: { prefer: "held", is: "weapon" } });
export const strangle = action({ kindOf: "attack", thing: { prefer: "living" } });
export const wrestle = action({ kindOf: "attack", thing: { prefer: "living" } });
export const pinch = action({});
export const poke = action({});
export const aim = action({ kindOf: "shoot" });
export const hunt = action({ thing: { reach: "any" } });
export const take_revenge = action({ thing: { reach: "any" } });
export const trample = action({});
export const tear = action({ kindOf: "smash" });
export const blow_up = action({ kindOf: "smash" });
export const force = action({ kindOf: "open" });
