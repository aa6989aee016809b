import { action } from "babo/story";

export const help = action({});
export const list_commands = action({});
export const hint = action({});
export const show_score = action({});
export const map = action({});
