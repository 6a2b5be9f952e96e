// Joins the page's files and the WebAssembly module into one HTML file.
// node bundle.mjs FOLDER_OF_THE_BINDINGS OUT.html

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";

const [bindings, out] = process.argv.slice(2).map((it) => path.resolve(it));
const root = fileURLToPath(new URL("../..", import.meta.url));
const page = path.join(root, "src/browser/page");
const packages = path.join(root, ".ci/browser/node_modules");
/** The first versions with `DecompressionStream`, WebAssembly's vector instructions and `:has`. */
const BROWSERS = ["chrome110", "firefox121", "safari16.4"];

const read = (/** @type {string[]} */ ...parts) => fs.readFileSync(path.resolve(...parts), "utf8");
const sha256 = (/** @type {string} */ text) => createHash("sha256").update(text).digest("base64");
const pack = (/** @type {string | Buffer} */ data) => gzipSync(data, { level: 9, memLevel: 9 }).toString("base64");

/** @type {Set<string>} The names of the npm packages that are in the page. */
const usedPackages = new Set();

/**
 * @param {string} entry
 * @param {"iife" | "esm"} format
 * @param {(build: esbuild.PluginBuild) => void} setup Supplies the modules that are not plain files.
 */
async function bundle(entry, format, setup) {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [path.join(page, entry)], format, target: BROWSERS, nodePaths: [packages], plugins: [{ name: "sakusen", setup }],
    bundle: true, minify: true, write: false, metafile: true, legalComments: "none", loader: { ".svg": "dataurl" },
    // The bindings use it only to fetch a module that they were not given.
    define: { "import.meta.url": "undefined" },
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) usedPackages.add(name);
  }
  return outputFiles[0].text;
}

const worker = await bundle("engine/worker.js", "iife", (build) => {
  build.onResolve({ filter: /\/bindings\.js$/ }, () => ({ path: path.join(bindings, "sakusen.js") }));
});
const script = await bundle("main.js", "esm", (build) => {
  build.onResolve({ filter: /^\..*\/transport\.js$/ }, () => ({ path: path.join(page, "engine/transport.js") }));
  build.onResolve({ filter: /\/worker-source\.js$/ }, () => ({ path: "worker", namespace: "text" }));
  build.onLoad({ filter: /^/, namespace: "text" }, () => ({ contents: worker, loader: "text" }));
});
// Either would change where the browser takes the script to end.
assert(!/<!--|<\/script/i.test(script));

/** @param {string} name */
function licenceOf(name) {
  const file = fs.readdirSync(path.join(packages, name)).find((it) => /^licen[cs]e/i.test(it));
  assert(file, `${name} has no licence`);
  return `${name}\n\n${read(packages, name, file)}`;
}

// The editor makes style sheets as it runs, so they cannot be listed by digest.
const nonce = sha256(script).replace(/\W/g, "").slice(0, 24);
const policy = [
  "default-src 'none'", `script-src 'sha256-${sha256(script)}' 'wasm-unsafe-eval'`, "worker-src blob:", `style-src 'nonce-${nonce}'`,
  "img-src data: blob:", "base-uri 'none'", "form-action 'none'",
];
const version = /^version = "(.*)"/m.exec(read(root, "Cargo.toml"))?.[1];
const licences = [`Sakusen\n\n${read(root, "LICENSE")}`, ...[...usedPackages].sort().map(licenceOf), read(bindings, "licences.txt")].join("\n\n");
const module = fs.readFileSync(path.join(bindings, "sakusen_bg.wasm"));

// These answer the built-in exercises, so they are in an element of their own, which `export` empties.
const answers = [
  ...fs.readdirSync(path.join(root, "scripts")).map((name) => [name, read(root, "scripts", name)]),
  ...["exam/smallest.rhai", "exam/shuffled.rhai"].map((name) => [name, read(root, "src/scoring/starters", name)]),
];
for (const [name, text] of answers) assert(!module.includes(text), `${name} is linked into the module`);
const shipped = JSON.stringify(Object.fromEntries(answers)).replaceAll("<", "\\u003c");

const html = read(page, "index.html")
  .replace('<meta charset="utf-8">', (it) => `${it}
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="generator" content="Sakusen ${version}">`)
  .replace(/<link rel="stylesheet" href="(.*?)">/g, (_, file) => {
    const { code } = esbuild.transformSync(read(page, file), { loader: "css", minify: true, target: BROWSERS });
    return `<style nonce="${nonce}" data-file="${path.basename(file)}">${code}</style>`;
  })
  .replace(/(?<=<link rel="icon" href=")[^"]*/, (file) => `data:image/svg+xml,${encodeURIComponent(read(page, file))}`)
  .replace(/<script type="module" src="main.js"><\/script>\s*/, "")
  .replace("</body>", (end) => `<script type="application/json" id="sakusen-class">null</script>
<script type="application/json" id="sakusen-shipped">${shipped}</script>
<script type="text/plain" id="sakusen-licences">${pack(licences)}</script>
<script type="text/plain" id="sakusen-module">${pack(module)}</script>
<script type="module">${script}</script>
${end}`);
fs.mkdirSync(path.dirname(out), { recursive: true });
fs.writeFileSync(out, html);
console.log(`${path.relative(root, out)}: ${(Buffer.byteLength(html) / 1e6).toFixed(2)} MB`);
