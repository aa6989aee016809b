import { action } from "babo/story";

export const switch_on = action({ kindOf: "light", thing: { is: "switchable", isNot: "on" } });
export const switch_off = action({ kindOf: "extinguish", thing: { is: "on" } });

/** Turns into one of those two. */
export const toggle = action({ thing: { is: "switchable" } });
export const buy = action({ kindOf: "take", thing: { is: "unpaid" }, target: { prefer: "living" } });
export const sell = action({ thing: { prefer: "held" }, target: { prefer: "living" } });
export const pay = action({ thing: { prefer: "held" }, target: { prefer: "living" } });
export const ask_price = action({ thing: { is: "unpaid" } });
export const drive = action({ thing: { is: "vehicle" }, target: { reach: "known" } });
export const lower = action({ kindOf: "drop", thing: { is: "long" }, target: { reach: "nearby" } });
