//! Prints the save of ten years' play, for the benchmarks of each shell.

fn main() {
    print!("{}", mancala_tests::history::ten_years().export());
}
