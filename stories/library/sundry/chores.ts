// Housework, crafts and other honest labour.

import { action } from "babo/story";

export const wash = action({ kindOf: "rub" });
export const tidy = action({});
export const cook = action({ thing: { reach: "any" } });
export const heat = action({});
export const cool = action({});
export const stir = action({});
export const grind = action({});
export const wet = action({});
export const smear = action({});
export const paint = action({ thing: { reach: "any" } });
export const write = action({ thing: { reach: "any" } });
export const erase = action({});
export const photograph = action({});
export const mend = action({});
export const sew = action({ thing: { reach: "any" } });
export const make = action({ thing: { reach: "any" } });
export const make_fire = action({});
export const farm = action({ thing: { reach: "any" } });
export const camp = action({});
export const send = action({ thing: { reach: "any" } });
export const borrow = action({ thing: { reach: "any" } });
export const waste = action({});
export const keep = action({});
