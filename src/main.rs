//! The `tablas` program.
fn main() {}
