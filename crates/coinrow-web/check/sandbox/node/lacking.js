// An imitation must not pass for the real thing: code that asks it for more gets no verdict.

/** What promises and printing look for on any object. */
const PROBED = ["then", "toJSON", "__esModule", "inspect", "default"];

/**
 * @template {object} T
 * @param {string} name
 * @param {T} imitation
 * @returns {T}
 */
export function partial(name, imitation) {
  return new Proxy(imitation, {
    get(target, key, receiver) {
      if (typeof key === "string" && !(key in target) && !PROBED.includes(key) && !key.startsWith("_")) throw lack(`${name}.${key}`);
      return Reflect.get(target, key, receiver);
    },
  });
}

/**
 * The judge knows these words.
 * @param {string} what
 */
export function lack(what) {
  return new Error(`the page's Node.js has no ${what}`);
}
