//! From the answers so far to the next question.
//!
//! The page that `queens step` writes has no tutor, and three answers to each question make too
//! many paths to list. So `book/theme/widgets/stepper/walk.js` repeats [`Plan::next`], and
//! `walks.jsonl`, among the tests, holds the two to the same walks.

use serde::Serialize;

/// The calls that can be asked about, and which made which.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Plan {
    /// Each comes after all that it made. The last is the program, which is known to be wrong.
    pub nodes: Vec<PlanNode>,
    /// Those to ask about before any halving, in order.
    pub first: Vec<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PlanNode {
    pub made: Vec<usize>,
    /// Whether those are all that it made.
    pub is_whole: bool,
}

/// To "Should this call do that?"
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Yes,
    No,
    NotSure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    Ask(usize),
    End(Conclusion),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Conclusion {
    /// The innermost node that is known to be wrong.
    pub wrong: usize,
    /// The nodes beneath it that may hold the mistake instead.
    pub unsure: Vec<usize>,
    /// Whether all that it made is known to be right.
    pub is_proved: bool,
}

impl Plan {
    pub fn next(&self, answers: &[(usize, Answer)]) -> Next {
        let mut said = vec![None; self.nodes.len()];
        let mut wrong = self.nodes.len() - 1;
        for &(node, answer) in answers {
            said[node] = Some(answer);
            if answer == Answer::No {
                wrong = node;
            }
        }
        // The suspects are beneath the wrong call, and not only beneath right ones. One that
        // several calls made is counted under the first of them to end.
        let mut callers = vec![None; wrong + 1];
        callers[wrong] = Some(wrong);
        for node in (0..=wrong).rev() {
            if callers[node].is_some() && said[node] != Some(Answer::Yes) {
                for &made in &self.nodes[node].made {
                    callers[made] = Some(node);
                }
            }
        }
        let is_suspect = |node: usize| node < wrong && callers[node].is_some();
        let is_open = |node: &usize| is_suspect(*node) && said[*node].is_none();
        let mut weights = vec![0_usize; wrong + 1];
        for node in 0..wrong {
            weights[node] += usize::from(is_open(&node));
            if let Some(caller) = callers[node] {
                weights[caller] += weights[node];
            }
        }
        let off_half = |node: &usize| (2 * weights[*node]).abs_diff(weights[wrong] + 1);
        let halving = || (0..wrong).filter(is_open).min_by_key(off_half);
        if let Some(node) = self.first.iter().copied().find(is_open).or_else(halving) {
            return Next::Ask(node);
        }
        let is_unsure = |&node: &usize| is_suspect(node) && said[node] == Some(Answer::NotSure);
        let unsure: Vec<usize> = (0..wrong).filter(is_unsure).collect();
        Next::End(Conclusion {
            wrong,
            is_proved: unsure.is_empty() && self.nodes[wrong].is_whole,
            unsure,
        })
    }

    /// Asks until there is nothing left to ask, and gives the answers too.
    pub fn walk(
        &self,
        mut reader: impl FnMut(usize) -> Answer,
    ) -> (Vec<(usize, Answer)>, Conclusion) {
        let mut answers = Vec::new();
        loop {
            match self.next(&answers) {
                Next::Ask(node) => answers.push((node, reader(node))),
                Next::End(conclusion) => return (answers, conclusion),
            }
        }
    }
}
