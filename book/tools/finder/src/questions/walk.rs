//! From the answers so far to the next question.
//!
//! The page that `queens step` writes has no tutor, and three answers to each question make too
//! many paths to list. So `book/theme/widgets/stepper/walk.js` repeats [`Plan::next`] and its
//! odds, and `walks.jsonl`, among the tests, holds the two to the same walks.

use super::odds;
use super::plan::{Answer, Plan};
use serde::Serialize;

/// A reader who is not sure of so many calls is asked about no later one, unless they wish it.
const PATIENCE: usize = 3;

/// The work of any answer. One more is added each time that the size of the call doubles.
const EFFORT: u32 = 6;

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
    /// What to ask a reader who would go on.
    pub further: Option<usize>,
}

impl Plan {
    pub fn next(&self, answers: &[(usize, Answer)]) -> Next {
        let mut said = vec![None; self.nodes.len()];
        let mut wrong = self.wrong;
        for &(node, answer) in answers {
            said[node] = Some(answer);
            if answer == Answer::No {
                wrong = node;
            }
        }
        // The suspects are beneath the wrong call, and not only beneath right ones.
        let mut is_suspect = vec![false; wrong];
        for node in (0..=wrong).rev() {
            if node == wrong || is_suspect[node] && said[node] != Some(Answer::Yes) {
                for &made in &self.nodes[node].made {
                    is_suspect[made] = true;
                }
            }
        }
        let suspects =
            |answer| Vec::from_iter((0..wrong).filter(|&it| is_suspect[it] && said[it] == answer));
        let (open, unsure) = (suspects(None), suspects(Some(Answer::NotSure)));

        // A call is often hard to judge because what it was given is already spoiled. Then the
        // mistake came before it: in a caller, or in a call that had ended.
        let doubt = unsure.iter().map(|&it| self.nodes[it].start).min();
        let is_earlier = |&node: &usize| doubt.is_none_or(|it| self.nodes[node].start < it);
        let earlier = Vec::from_iter(open.iter().copied().filter(is_earlier));
        let is_tired = earlier.is_empty() && unsure.len() >= PATIENCE;
        let choices = if earlier.is_empty() { open } else { earlier };
        match self.best(&choices, &said, wrong) {
            Some(node) if !is_tired => Next::Ask(node),
            further => Next::End(Conclusion {
                wrong,
                is_proved: unsure.is_empty() && self.nodes[wrong].is_whole,
                unsure,
                further,
            }),
        }
    }

    /// A question is worth most if either answer is as likely, which halves the suspects, or if
    /// it is part of the proof: about the call that holds the mistake, or one which that made.
    fn best(&self, choices: &[usize], said: &[Option<Answer>], wrong: usize) -> Option<usize> {
        let odds = odds::of(self, said, wrong);
        let mut in_proof = odds.holds_it.clone();
        for &made in &self.nodes[wrong].made {
            in_proof[made] = odds.holds_it[made] + odds.holds_it[wrong];
        }
        let worth = |node: usize| {
            let no = odds.is_wrong[node];
            let effort = EFFORT + self.nodes[node].size.ilog2();
            (2.0 * no * (1.0 - no) + in_proof[node]) / f64::from(effort)
        };
        let better = |best, node| match worth(node) > worth(best) {
            true => node,
            false => best,
        };
        choices.iter().copied().reduce(better)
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
