#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| giftfall_fuzz::typed_address(input));
