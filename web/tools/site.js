// `node tools/site.js [FOLDER]` puts the static page together, from the page and an engine that has been compiled.
//
// All files but those of `static/root` and the page itself go into a folder that is named after their content. No cache
// on the way can then mix two versions.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const WEB = resolve(import.meta.dirname, "..");
const ENGINE = resolve(WEB, "../bindings/js/engine");
/** @type {typeof import("typescript")} Building the engine has installed it. */
const typescript = createRequire(join(ENGINE, "engine.js"))("typescript");
const VERSION_FOLDER = /^version-[0-9a-f]{12}$/;
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; " +
  "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/**
 * Each file of a folder that has one of these endings, under the name that it gets.
 * @param {string} folder
 * @param {RegExp} endings
 * @param {string} prefix
 * @returns {[string, Buffer][]}
 */
function filesOf(folder, endings, prefix) {
  const names = readdirSync(folder).filter((name) => endings.test(name));
  return names.sort().map((name) => [prefix + name, readFileSync(join(folder, name))]);
}

/**
 * @param {string} version
 * @param {string[]} assets
 */
function pageFor(version, assets) {
  const isOfPage = (/** @type {string} */ name) =>
    /\.js$/.test(name) && !/\/worker\.js$|\/(engine|photo|workbench)\//.test(name);
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    '<meta name="theme-color" content="#f6f5f1" media="(prefers-color-scheme: light)" />',
    '<meta name="theme-color" content="#141619" media="(prefers-color-scheme: dark)" />',
    '<link rel="manifest" href="manifest.json" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    ...assets.filter(isOfPage).map((name) => `<link rel="modulepreload" href="${version}/${name}" />`),
  ];
  return readFileSync(join(WEB, "index.html"), "utf8")
    .replace("js/main.js", "static/main.js")
    .replaceAll(/ (href|src)="/g, `$&${version}/`)
    .replace("<title>", `${head.join("\n    ")}\n    <title>`);
}

/**
 * Comments and their types would be a third of the page's own download.
 * @param {[string, Buffer]} file
 * @returns {[string, Buffer]}
 */
function withoutComments([name, content]) {
  if (!name.endsWith(".js")) return [name, content];
  const compilerOptions = { removeComments: true, target: typescript.ScriptTarget.ESNext };
  return [
    name,
    Buffer.from(typescript.transpileModule(String(content), { compilerOptions, fileName: name }).outputText),
  ];
}

/** @returns {Map<string, Buffer | string>} */
function siteFiles() {
  const assets = [
    ...filesOf(WEB, /^(icon\.svg|exercises\.json|lessons\.json)$/, ""),
    ...filesOf(join(WEB, "css"), /\.css$/, "css/"),
    ...filesOf(join(WEB, "js"), /(?<!^main|^viewer)\.js$/, "js/"),
    ...filesOf(join(WEB, "js/photo"), /\.js$/, "js/photo/"),
    ...filesOf(join(WEB, "js/workbench"), /\.js$/, "js/workbench/"),
    ...filesOf(join(WEB, "static"), /\.js$/, "static/"),
    ...filesOf(ENGINE, /\.(js|wasm)$/, "static/engine/"),
  ].map(withoutComments);
  const root = new Map(filesOf(join(WEB, "static/root"), /^manifest\.json$|\.(js|png)$/, ""));
  const names = assets.map(([name]) => name);
  const hash = createHash("sha256").update(pageFor("", names));
  for (const [name, content] of [...assets, ...root]) hash.update(name).update(content);
  const version = `version-${hash.digest("hex").slice(0, 12)}`;

  /** @type {Map<string, Buffer | string>} */
  const site = new Map([
    ...assets.map(([name, content]) => /** @type {const} */ ([`${version}/${name}`, content])),
    ...root,
  ]);
  const release = JSON.stringify({ version, files: [...site.keys()].filter((name) => name !== "service-worker.js") });
  site.set(
    "service-worker.js",
    String(root.get("service-worker.js")).replace('"/* release */"', JSON.stringify(release)),
  );
  site.set("index.html", pageFor(version, names));
  for (const licence of filesOf(resolve(ENGINE, "../licences"), /./, "licences/")) site.set(...licence);
  return site;
}

// npm runs a script in its package's folder, but a user names a folder from where they stand.
const folder = process.argv[2] ? resolve(process.env.INIT_CWD ?? "", process.argv[2]) : resolve(WEB, "../site");
const present = existsSync(folder) ? readdirSync(folder) : [];
const earlier = present.filter((name) => VERSION_FOLDER.test(name));
if (!earlier.length && present.includes("index.html")) {
  console.error(`${folder} has an index.html that is not ninefold's. Name another folder.`);
  process.exit(1);
}
const site = siteFiles();
for (const name of earlier) rmSync(join(folder, name), { recursive: true });
for (const [name, content] of site) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}
const bytes = [...site.values()].reduce((sum, content) => sum + gzipSync(content).length, 0);
console.log(`The page is in ${folder}. All of it takes ${(bytes / 1e6).toFixed(2)} MB with gzip.`);
