// Reads the large parts of the page, which it holds gzipped and in Base64 to keep the file small.

/**
 * The element is removed to free its text, so each part can be unpacked only once.
 * @param {"sakusen-module" | "sakusen-licences"} id
 */
export function unpack(id) {
  const holder = /** @type {HTMLElement} */ (document.getElementById(id));
  const packed = atob(holder.textContent ?? "");
  holder.remove();
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}
