import { action } from "babo/story";

export const attack = action({ thing: { prefer: "living" }, tool: { prefer: "held", is: "weapon" } });
export const shoot = action({ thing: { prefer: "living" }, tool: { prefer: "held", is: "weapon" } });
export const talk = action({ thing: { prefer: "living" }, reports: "address" });
export const ask = action({ thing: { prefer: "living" }, target: { reach: "any" }, reports: "ask" });
export const ask_of = action({ thing: { prefer: "living" }, reports: "address" });
export const request = action({ thing: { reach: "any", prefer: "loose" }, target: { prefer: "living" } });
export const answer = action({ thing: { reach: "any" }, target: { prefer: "living" }, reports: "say" });
export const greet = action({ thing: { prefer: "living" } });
export const thank = action({ thing: { prefer: "living" }, target: { reach: "any" } });
export const shout = action({ reports: "shout" });
export const sing = action({});
export const wave = action({});
export const hug = action({ thing: { prefer: "living" } });
export const wake = action({ thing: { prefer: "living", is: "asleep" } });
export const rescue = action({ thing: { prefer: "living" } });
export const be_quiet = action({});
