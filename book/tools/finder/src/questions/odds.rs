//! How likely each call is to be wrong, given the answers so far. This only chooses the next
//! question: nothing is ever claimed from it.
//!
//! Suppose that one line holds the mistake. A call that runs it goes wrong by some chance, and so
//! does any call that it led from. Each line and chance is a guess, which is believed as far as
//! it fits the answers. So a "yes" speaks for every line that was run beneath that call.

use super::plan::{Answer, NEAREST, Plan};

/// Most mistakes show nearly every time, or often. A third guess is that one shows once in the run.
const CHANCES: [f64; 2] = [0.8, 0.2];

/// For each node, as shares of one.
pub struct Odds {
    pub is_wrong: Vec<f64>,
    /// That it is wrong, though all that it made is right.
    pub holds_it: Vec<f64>,
}

pub fn of(plan: &Plan, said: &[Option<Answer>], wrong: usize) -> Odds {
    let count = plan.nodes.len();
    let once = 1.0 / plan.nodes[count - 1].size as f64;
    let (mut is_wrong, mut holds_it) = (vec![0.0; count], vec![0.0; count]);
    // The chances that all which a node made is right, and that it is right itself as well.
    let (mut beneath, mut right) = (vec![1.0; count], vec![1.0; count]);
    for &(line, weight) in &plan.lines {
        for chance in CHANCES.into_iter().chain([once]) {
            let mut belief = f64::from(weight);
            for (at, node) in plan.nodes.iter().enumerate() {
                beneath[at] = node.made.iter().fold(1.0, |all, &it| all * right[it]);
                right[at] = beneath[at];
                if node.lines.contains(&line) {
                    right[at] *= 1.0 - chance * f64::from(node.nearness) / f64::from(NEAREST);
                }
                if said[at] == Some(Answer::Yes) {
                    belief *= right[at];
                    right[at] = 1.0;
                }
            }
            for at in 0..=wrong {
                is_wrong[at] += belief * (1.0 - right[at]);
                holds_it[at] += belief * (beneath[at] - right[at]);
            }
        }
    }
    let all = is_wrong[wrong];
    for share in is_wrong.iter_mut().chain(&mut holds_it) {
        *share = if all > 0.0 { *share / all } else { 0.0 };
    }
    Odds { is_wrong, holds_it }
}
