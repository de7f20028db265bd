// The session is built twice: with vector instructions it searches twice as fast, and without them
// it also runs in Safari before 16.4.

/** The smallest module with a vector in it: a header, and one function type that returns one. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

export const HAS_SIMD = WebAssembly.validate(new Uint8Array(PROBE));
