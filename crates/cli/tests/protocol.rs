//! The Gomocup protocol, under a manager that says anything.

#[expect(dead_code, reason = "only the engine is run here")]
mod common;

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-sheepfold");

/// A command that has one reply, or a remark that has none. Neither takes a stone off the board.
fn any_line() -> impl Strategy<Value = String> {
    prop_oneof![
        "TURN (-1|[0-9]|99999999999), ?[0-9]",
        "(BEGIN|ABOUT|TURN|TAKEBACK|DONE|START [a-z-]{0,3})",
        "INFO (rule|time_left|timeout_match|folder) -?[0-9]{0,20}",
        "X\\PC{0,30}",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn each_command_gets_one_reply_and_no_move_is_illegal(
        lines in prop::collection::vec(any_line(), 0..60),
    ) {
        let said = format!("INFO timeout_turn 0\nSTART 9\n{}\n", lines.join("\r\n"));
        let output = common::run(BRAIN, &[], &said);
        prop_assert!(output.status.success());
        let replies = String::from_utf8(output.stdout)?;
        let commands = Vec::from_iter(lines.iter().filter(|line| !line.starts_with("INFO")));
        prop_assert_eq!(replies.lines().count(), 1 + commands.len());

        let mut stones = HashSet::new();
        for (command, reply) in commands.into_iter().zip(replies.lines().skip(1)) {
            if ["ERROR ", "UNKNOWN ", "name="].iter().any(|word| reply.starts_with(word)) {
                continue;
            }
            for point in command.strip_prefix("TURN ").into_iter().chain([reply]) {
                let point = point.split(',').map(|part| part.trim().parse());
                let point: Vec<u8> = point.collect::<Result<_, _>>()?;
                prop_assert!(point.len() == 2 && point.iter().all(|&part| part < 9));
                prop_assert!(stones.insert(point), "{command}: {reply}");
            }
        }
    }
}
