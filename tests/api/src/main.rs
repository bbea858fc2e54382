//! Prints the public API in a rustdoc JSON file, one item a line.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let json = std::env::args().nth(1).ok_or("usage: list-api FILE")?;
    let api = public_api::Builder::from_rustdoc_json(json)
        .omit_blanket_impls(true)
        .omit_auto_trait_impls(true)
        .build()?;
    api.items().for_each(|item| println!("{item}"));
    Ok(())
}
