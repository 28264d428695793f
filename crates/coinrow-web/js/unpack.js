// Opens what the bundler has packed into a script.

/**
 * @param {string} packed gzip, in Base64
 * @returns {Promise<ArrayBuffer>}
 */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
