import { action } from "babo/story";

/** Takes a thing, or puts on a garment that is held already. */
export const pick_up = action({ thing: { prefer: "loose" } });

/** Takes off a garment that is worn, or takes a thing. */
export const take_down = action({ thing: { is: "worn" } });

/** Takes a thing, also from a friend who has it. */
export const take_away = action({ thing: { prefer: "loose" } });
export const take = action({ thing: { prefer: "loose" } });
export const drop = action({ thing: { prefer: "held", isNot: "worn" } });
export const put_in = action({ thing: { prefer: "held", isNot: "worn" }, target: { is: "container" } });
export const put_on = action({ thing: { prefer: "held", isNot: "worn" }, target: { is: "surface" } });
export const put_by = action({ thing: { prefer: "held", isNot: "worn" } });
export const give = action({ thing: { prefer: "held", isNot: "worn" }, target: { prefer: "living" } });
export const show = action({ thing: { prefer: "held" }, target: { prefer: "living" } });
export const throw_at = action({ thing: { prefer: "held", isNot: "worn" } });
export const empty = action({ thing: { is: "container" } });
export const fill = action({ thing: { is: "vessel" } });
export const pour = action({ thing: { prefer: "held" }, target: { is: "vessel" } });
export const wear = action({ thing: { prefer: "held", is: "wearable", isNot: "worn" } });
export const take_off = action({ thing: { prefer: "held", is: "worn" } });
export const eat = action({ thing: { is: "edible" } });
export const drink = action({ thing: { is: "drinkable" } });
