// Math.exp, log, pow and cos differ in the last bit between JavaScript engines. These do not, so a link gives the
// same numbers everywhere. Arithmetic and Math.sqrt are exact already.
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as ln } from '@stdlib/math-base-special-ln';
