// What an action can say of its parts, in the order of the engine's numbers.

export const PARTS = ["thing", "target", "tool"] as const;
export const REACHES = ["near", "nearby", "known", "any"] as const;
/** From 1; 0 is no preference. */
export const PREFERENCES = ["held", "loose", "living", "described"] as const;
