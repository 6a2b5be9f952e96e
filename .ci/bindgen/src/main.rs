//! `bindgen MODULE FOLDER` writes a WebAssembly module's JavaScript bindings.
//!
//! It does what `wasm-bindgen --target web` does, without building that program's HTTP server and
//! TLS client.

use anyhow::Context;

fn main() -> anyhow::Result<()> {
    let argument = |index| std::env::args_os().nth(index).context("usage: bindgen MODULE FOLDER");
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(argument(1)?)
        .web(true)?
        .remove_name_section(true)
        .generate(argument(2)?)
}
