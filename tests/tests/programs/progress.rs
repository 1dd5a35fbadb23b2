//! Progress on the command line that cannot be brought in.

use giftfall_tests::real::*;

#[test]
fn a_cut_link_or_a_wrong_file_is_refused_with_its_cause_before_any_window_opens() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.txt"), "eggs").unwrap();
    std::fs::write(folder.path().join("newer"), "giftfall-progress 2\nend\n").unwrap();
    for (argument, cause) in [
        (&include_str!("../../fixtures/progress/1.link")[..80], "cut short"),
        ("list.txt", "list.txt has neither progress nor a link"),
        ("gone.txt", "gone.txt is not a file that can be read"),
        ("newer", "made by a newer game"),
    ] {
        let exit = Process::run(program("giftfall").arg(argument).current_dir(folder.path()));
        assert!(exit.code == Some(2) && exit.stderr.concat().contains(cause), "{exit:?}");
    }
}
