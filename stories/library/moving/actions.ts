import { action } from "babo/story";

export const go_back = action({});
export const come = action({ fromAfar: true });
export const go = action({ thing: { reach: "any" } });
export const go_to = action({ thing: { reach: "known" } });
export const find = action({ thing: { reach: "known" } });
export const enter = action({ thing: { reach: "nearby", is: "enterable" } });
export const leave = action({ thing: { is: "enterable" } });
export const climb = action({ thing: { reach: "nearby" } });
export const jump = action({});
export const swim = action({});
export const row = action({});
export const follow = action({ thing: { reach: "nearby", prefer: "living" } });
export const stop = action({ fromAfar: true });
export const wait = action({ thing: { reach: "any" } });
export const sit = action({});
export const sleep = action({});
export const hide = action({ thing: { reach: "nearby" } });
