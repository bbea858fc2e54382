//! Writes the C# imports of the C ABI to the given file, or over the committed one.

use std::{env, error::Error, fs, path::Path, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let committed = here.join("../Turnwise/Native/NativeMethods.g.cs");
    let output = env::args_os().nth(1).map_or(committed, PathBuf::from);

    let mut sources = fs::read_dir(here.join("../../src/api"))?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    sources.sort();

    sources
        .iter()
        .fold(csbindgen::Builder::new(), |builder, source| {
            builder.input_extern_file(source)
        })
        .csharp_namespace("Turnwise.Native")
        .csharp_class_accessibility("internal")
        .csharp_dll_name("turnwise")
        // These players link their plug-ins statically.
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        // Unity cannot call unmanaged function pointers.
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("TW_"))
        .generate_csharp_file(output)
}
