//! A file that is added to `assets` must trigger a rebuild, although no Rust source names it.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
