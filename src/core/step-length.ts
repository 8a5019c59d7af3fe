/** The length of one step in seconds, for loads given as jobs a second. */
export const STEP_SECONDS = 0.1;
