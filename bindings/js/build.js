// `node build.js` compiles the engine and the reader of pictures to WebAssembly, into the folder `engine`, and gathers the
// licences.

import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import binaryen from "binaryen";

const TARGET = "wasm32-unknown-unknown";
const ROOT = resolve(import.meta.dirname, "../..");
const BUILT = join(resolve(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target")), "js");
const CARGO_HOME = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

/**
 * Ends the process if Cargo fails.
 * @param {string[]} words
 * @param {string} remedy
 * @param {string[]} flags For the compiler.
 */
function cargo([command, ...words], remedy, flags = []) {
  const env = { ...process.env, CARGO_TARGET_DIR: BUILT, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  // `npm pack` keeps standard output for the name of the tarball.
  const { error, status } = spawnSync("cargo", [command, "--locked", ...words], { cwd: ROOT, env, stdio: [0, 2, 2] });
  if (status === 0) return;
  console.error(error ? "Cargo could not be run. Install Rust from https://rustup.rs." : remedy);
  process.exit(1);
}

cargo(
  ["build", "--package", "ninefold-js", "--package", "ninefold-photo-js", "--target", TARGET, "--profile", "wasm"],
  `The engine could not be compiled. If its target is missing, run \`rustup target add ${TARGET}\`.`,
  [
    "-Ctarget-feature=+simd128",
    // Less inlining takes 7% off the download, and costs the kernel nothing.
    "-Cllvm-args=-inlinehint-threshold=60",
    // The search needs as much stack as it has in a program's main thread.
    `-Clink-arg=-zstack-size=${8 << 20}`,
    // The module names its source files, and should not name the builder's home.
    `--remap-path-prefix=${CARGO_HOME}=cargo`,
  ],
);

const folder = join(import.meta.dirname, "engine");
rmSync(folder, { recursive: true, force: true });
for (const name of ["engine", "photo"]) {
  cargo(
    ["run", "--package", "ninefold-glue", "--example", "glue", join(BUILT, TARGET, `wasm/${name}.wasm`), folder],
    "The engine's JavaScript could not be written.",
  );

  // In the order of their names, the copies of a generic function stand together, and gzip takes off a further 8%.
  const wasm = join(folder, `${name}_bg.wasm`);
  const module = binaryen.readBinary(readFileSync(wasm));
  module.runPasses(["duplicate-function-elimination", "reorder-functions-by-name", "strip-producers"]);
  writeFileSync(wasm, module.emitBinary());
}

for (const licence of ["LICENSE-APACHE", "LICENSE-MIT", "fonts/OFL.txt"]) {
  cpSync(join(ROOT, licence), join(import.meta.dirname, "licences", basename(licence)));
}
