//! A file that is added to `data` must trigger a rebuild, although no Rust source names it.

fn main() {
    println!("cargo::rerun-if-changed=data");
}
