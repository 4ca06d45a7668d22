//! A job on a whole file, as a program would run it.

use std::ops::ControlFlow;

use ninefold::jobs::{CountRequest, Job, SolveRequest};
use ninefold::{Budget, Count, Reader, Status};

const PROPER: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

#[test]
fn replies_and_damage_keep_the_order_of_the_input_on_any_number_of_threads() {
    let text = format!("{PROPER}\n{}\n77{}\n", &PROPER[1..], &PROPER[2..]).repeat(300);
    for threads in [1, 3] {
        let mut seen = Vec::new();
        CountRequest::default().stream(&mut Reader::new(text.as_bytes()), &Budget::new(), threads, |result| {
            seen.push(
                result.map(|(record, reply)| (record.line, reply.answer.count)).map_err(|error| error.to_string()),
            );
            ControlFlow::Continue(())
        });
        let three_from = |line: u64| {
            let damage = format!("line {}: found 80 cells where 81 are needed", line + 1);
            [Ok((line, Count::Exactly(1))), Err(damage), Ok((line + 2, Count::Exactly(0)))]
        };
        assert_eq!(seen, Vec::from_iter((1..900).step_by(3).flat_map(three_from)));
    }
}

#[test]
fn endless_input_ends_when_the_taker_breaks_off() {
    struct Endless(usize);
    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            for byte in buffer.iter_mut() {
                *byte = PROPER.as_bytes().get(self.0 % 82).copied().unwrap_or(b'\n');
                self.0 += 1;
            }
            Ok(buffer.len())
        }
    }
    let mut statuses = Vec::new();
    SolveRequest::default().stream(&mut Reader::new(Endless(0)), &Budget::new(), 2, |result| {
        statuses.push(result.unwrap().1.status);
        if statuses.len() < 100 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(statuses, [Status::Unique; 100]);
}
