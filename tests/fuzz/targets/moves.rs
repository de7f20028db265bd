#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| mancala_tests::readers::moves(text));
