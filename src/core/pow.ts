// Belongs with math.ts, but stands apart so that the first screen, which has no use for it, does not load it.
export { default as pow } from '@stdlib/math-base-special-pow';
