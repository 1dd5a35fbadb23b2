#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| giftfall_fuzz::progress(input));
