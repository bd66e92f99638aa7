//! Several problems as one error.

use crate::problem::Problem;
use std::fmt;
use std::ops::Deref;
use tablas_text::{Message, Say, message};

/// Of a longer list, the rest is only counted.
const MOST_SHOWN: usize = 50;

/// All that is wrong with something. It is said as the problems' reports, one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProblemList(Vec<Problem>);

impl ProblemList {
    /// Adds a problem at the end.
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }
}

impl Deref for ProblemList {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.0
    }
}

impl From<Problem> for ProblemList {
    fn from(problem: Problem) -> ProblemList {
        ProblemList(vec![problem])
    }
}

impl From<Vec<Problem>> for ProblemList {
    fn from(problems: Vec<Problem>) -> ProblemList {
        ProblemList(problems)
    }
}

impl From<&[Problem]> for ProblemList {
    fn from(problems: &[Problem]) -> ProblemList {
        ProblemList(problems.to_vec())
    }
}

impl FromIterator<Problem> for ProblemList {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> ProblemList {
        ProblemList(problems.into_iter().collect())
    }
}

impl IntoIterator for ProblemList {
    type Item = Problem;
    type IntoIter = std::vec::IntoIter<Problem>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl Say for ProblemList {
    fn message(&self) -> Message {
        let mut reports: Vec<Message> = self.iter().take(MOST_SHOWN).map(Say::message).collect();
        if self.len() > MOST_SHOWN {
            reports.push(message!("problem-and-more", count = self.len() - MOST_SHOWN));
        }
        Message::joined("\n\n", reports)
    }
}

impl fmt::Display for ProblemList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ProblemList {}
