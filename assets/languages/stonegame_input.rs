//! Enough of the `input!` that AtCoder provides for numbers and lists of them.

use std::cell::RefCell;
use std::io::Read;
use std::str::FromStr;

thread_local! {
    static WORDS: RefCell<std::vec::IntoIter<String>> = {
        let mut text = String::new();
        std::io::stdin().read_to_string(&mut text).unwrap();
        let words: Vec<String> = text.split_whitespace().map(String::from).collect();
        RefCell::new(words.into_iter())
    };
}

/// The next word of standard input.
pub fn next<T: FromStr>() -> T {
    let word = WORDS.with(|words| words.borrow_mut().next()).expect("too little input");
    word.parse().unwrap_or_else(|_| panic!("{word} does not fit its type"))
}

#[macro_export]
macro_rules! input {
    (@read [$kind:tt; $count:expr]) => {
        (0..$count).map(|_| input!(@read $kind)).collect::<Vec<_>>()
    };
    (@read [$kind:tt]) => { input!(@read [$kind; input!(@read usize)]) };
    (@read $kind:ty) => { $crate::stonegame_input::next::<$kind>() };
    ($(,)?) => {};
    (mut $name:ident : $kind:tt $(, $($rest:tt)*)?) => {
        let mut $name = input!(@read $kind);
        input!($($($rest)*)?);
    };
    ($name:ident : $kind:tt $(, $($rest:tt)*)?) => {
        let $name = input!(@read $kind);
        input!($($($rest)*)?);
    };
}
