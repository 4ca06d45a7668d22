use crate::*;

fn output(arguments: &[&str]) -> String {
    String::from_utf8(ninefold(arguments).assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn each_shell_is_told_the_commands_options_and_choices() {
    for shell in ["bash", "zsh", "fish"] {
        let script = output(&["completions", shell]);
        assert!(["dedupe", "per-page", "rotate180", "anti-knight"].iter().all(|word| script.contains(word)), "{shell}");
    }
}

#[test]
fn the_manual_page_has_every_command_with_its_options_and_examples() {
    let page = output(&["man"]);
    for part in
        [".TH ninefold 1", "Exit status:", ".SH SOLVE", ".SH SERVE", r"\-\-per\-page", r"ninefold serve \-\-port 0"]
    {
        assert!(page.contains(part), "{part}");
    }
}
