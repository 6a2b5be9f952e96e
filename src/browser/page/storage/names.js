// The names of a student's files.

/** The core's store. Its files are merged by the core, and never replaced. */
export const STORE_FILES = new Map([[".sakusen/versions.json", "versions"], [".sakusen/notebook.json", "notebook"]]);
export const NOTEBOOK = ".sakusen/notebook.json";

/** @param {string} path */
export const isHidden = (path) => path.startsWith(".sakusen/");

/** @param {string} path */
export const isScript = (path) => path.endsWith(".rhai");

/** @param {string} path */
export const baseName = (path) => path.replace(/^.*[/\\]/, "");

/** @param {string} name Whether a student may give it to a file. */
export const isGoodName = (name) => /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,59}\.(rhai|toml)$/u.test(name);

/** @param {string} path Whether it is relative, and stays inside its folder. */
export const isSafePath = (path) => path.length <= 255 && path.split("/").every((part) => !/^\.{0,2}$|[\\:\p{Cc}]/u.test(part));

/** @type {(a: string, b: string) => boolean} Windows and macOS ignore case. */
export const isSameName = (a, b) => a.toLowerCase() === b.toLowerCase();

/** @type {(path: string, taken: string[]) => string} The path itself if it is free, or else `jump-2.rhai` for `jump.rhai`. */
export function freeName(path, taken) {
  let name = path;
  for (let number = 2; taken.some((it) => isSameName(it, name)); number++) name = path.replace(/(\.\w+)?$/, `-${number}$1`);
  return name;
}

/**
 * The name that a dropped file had before a browser added ` (1)` or an editor added `.txt`, spelt as a known file is.
 * @param {string} dropped
 * @param {string[]} known
 */
export function originalName(dropped, known) {
  const name = baseName(dropped).normalize("NFC");
  const exact = known.find((it) => it === name);
  const stem = name.replace(/(\.(rhai|toml|txt))+$/i, "").replace(/ ?\(\d+\)$/, "").replace(/[^\p{L}\p{M}\p{N} ._-]/gu, "_").replace(/^[^\p{L}\p{N}]+/u, "");
  const plain = `${[...stem].slice(0, 60).join("") || "script"}.${/\.toml(\.txt)?$/i.test(name) ? "toml" : "rhai"}`;
  return exact ?? known.find((it) => isSameName(it, plain)) ?? plain;
}
