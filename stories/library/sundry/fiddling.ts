// What hands can try on a thing.

import { action } from "babo/story";

export const press = action({ kindOf: "push", target: { reach: "nearby" } });
export const roll = action({ kindOf: "push", target: { reach: "nearby" } });
export const overturn = action({ kindOf: "push", target: { reach: "nearby" } });
export const flip = action({ kindOf: "turn" });
export const brandish = action({ kindOf: "shake", thing: { prefer: "held" } });
export const pull_out = action({ kindOf: "pull" });
export const pluck = action({ kindOf: "smash" });
export const toll = action({ kindOf: "pull" });
export const ring_bell = action({});
export const squeeze = action({});
export const bend_it = action({});
export const scratch = action({ kindOf: "dig" });
export const bury = action({ kindOf: "dig" });
export const tinker = action({});
export const cover = action({});
export const uncover = action({});
export const block = action({});
export const fasten = action({});
export const combine = action({});
export const swap = action({});
export const divide = action({});
export const drill = action({});
export const sharpen = action({});
export const shine_on = action({});
export const exhale = action({});
export const lick = action({ kindOf: "taste" });
export const bite = action({ kindOf: "eat", thing: { is: "edible" } });
export const sip = action({ kindOf: "drink", thing: { is: "drinkable" } });
export const have_meal = action({});
export const smoke = action({});
export const hold_up = action({ thing: { prefer: "held" } });
export const operate = action({});
