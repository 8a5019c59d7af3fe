export type RiccatiCode =
  'shape' | 'not-finite' | 'not-symmetric' | 'q-not-psd' | 'r-not-pd' | 'not-stabilizable' | 'not-detectable';

/** Why a problem has no gain. `code` is for programs and `message` for people. */
export class RiccatiError extends Error {
  readonly code: RiccatiCode;

  constructor(code: RiccatiCode, message: string) {
    super(message);
    this.code = code;
  }
}
