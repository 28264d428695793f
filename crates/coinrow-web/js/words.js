// The API's own errors. The library words the rest.

export const ERRORS = {
  badMeasure: (/** @type {string} */ measure) => `\`measure\` is "${measure}"; use "total" or "margin"`,
  optionsNotObject: (/** @type {string} */ name, /** @type {string} */ known) =>
    `${name} takes its options as an object, with any of ${known}`,
  unknownOption: (/** @type {string} */ name, /** @type {string} */ option, /** @type {string} */ known) =>
    `${name} has no option \`${option}\`; it has ${known}`,
  wouldBeRounded: (/** @type {string} */ amount) => `${amount} would be rounded as a number; drop \`numbers\` to get exact strings`,
  mayBeRounded: (/** @type {number} */ value) => `${value} is past 2^53, so it may be rounded already; pass a BigInt or a string`,
  objectForNumber: "an object stands where a number or a list should; pass the numbers alone, like [3, 9]",
};
