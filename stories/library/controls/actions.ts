import { action } from "babo/story";

export const set_to = action({});
export const dial = action({ kindOf: "type_in", thing: { is: "keypad" } });
export const type_code = action({ kindOf: "dial", thing: { is: "keypad" } });
export const type_in = action({ thing: { is: "keypad" } });
