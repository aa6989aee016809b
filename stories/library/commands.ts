import { action } from "babo/story";

export const help = action({});
export const list_commands = action({});
export const about = action({});
export const hint = action({});
export const show_score = action({});
export const map = action({});
export const describe_always = action({});
export const describe_once = action({});
export const describe_never = action({});
export const tell_awards = action({});
export const hide_awards = action({});
export const list_places = action({});
export const list_things = action({});
export const list_topics = action({});
