import { action } from "babo/story";

export const look = action({});
export const look_toward = action({});
export const inventory = action({});
export const list_ways = action({});
export const where = action({ thing: { reach: "known" } });
export const examine = action({ thing: { reach: "nearby", prefer: "described" } });
export const search = action({ thing: { reach: "nearby" } });
export const look_under = action({});
export const read = action({ thing: { prefer: "described" }, target: { reach: "any" } });
export const listen = action({});
export const smell = action({});
export const touch = action({});
export const taste = action({});
export const think = action({});
