//! Calls a solution for each row on descriptor 3, and answers on descriptor 4.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::io::FromRawFd;

/// `solve` gives its answer as text. A panic ends the process, with its message.
pub fn serve(solve: impl Fn(&[i64]) -> String) {
    // SAFETY: the checker opened both descriptors, and nothing else here uses them.
    let (rows, mut answers) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let mut answer = |text: &str| answers.write_all(format!("= {text}\n").as_bytes()).unwrap();

    answer("ready");
    for line in BufReader::new(rows).lines() {
        let line = line.unwrap();
        let row: Vec<i64> = line.split(' ').skip(1).flat_map(str::parse).collect();
        let reply = solve(&row);
        std::io::stdout().flush().unwrap();
        answer(&reply);
    }
}
