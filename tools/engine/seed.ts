/** Stream mode, play scripts and piped play start from this seed unless told otherwise, so that they all play alike. */
export const DEFAULT_SEED = 1;
