// Going on, and going for things and people.

import { action } from "babo/story";

export const go_on = action({});
export const fetch = action({ thing: { reach: "known", prefer: "loose" } });
export const fetch_from = action({ thing: { reach: "any", prefer: "loose" }, target: { reach: "known" } });
export const carry_to = action({ thing: { prefer: "held" }, target: { reach: "known" } });
export const lead = action({ thing: { reach: "known" } });
export const call = action({ thing: { reach: "known", prefer: "living" } });
export const try_key = action({ thing: { prefer: "held" } });
