//! `glue FILE.wasm FOLDER` writes the module, its JavaScript and their types into the folder.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = &arguments[..] else { bail!("a WebAssembly file and a folder are needed") };
    Bindgen::new().input_path(module).web(true)?.typescript(true).omit_default_module_path(false).generate(folder)
}
