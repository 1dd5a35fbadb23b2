#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| giftfall_fuzz::json_messages(input));
