use crate::judge::{Compound, Expect, Judge, Random, Signature, Type, value};
use crate::shared::lists::all_pairs;
use crate::shared::solvers::counts_first;
use queens_boards::evidence::Evidence;
use queens_words::{Message, msg};
use serde_json::{Value, json};

pub fn judge() -> Judge {
    let mut judge = counts_first();
    // A thread that is not waited for loses its work only some of the time.
    for _ in 0..6 {
        judge.case([8], Expect::count(8));
    }
    let every_part = Compound {
        names: &["jobs", "parts"],
        returns: Type::BOARDS,
        calls: |it| {
            (1..=value::number(&it[1]))
                .map(|part| json!([it[0], part, it[1]]))
                .collect()
        },
        answer: Value::Array,
        show: |calls| format!("[{}]", calls.join(", ")),
    };
    let parameters = &[
        ("jobs", Type::Number),
        ("part", Type::Number),
        ("parts", Type::Number),
    ];
    judge.call_compound(
        Signature::new("shard", parameters, Type::NUMBERS),
        every_part,
    );
    let any = |random: &mut Random| (random.number(0..=100), random.number(1..=20));
    judge.ask(all_pairs(0..=12, 1..=8), 15, any, |&(jobs, parts)| {
        let deal = |part| (part..jobs).step_by(parts).collect();
        let dealt: Vec<Vec<usize>> = (0..parts).map(deal).collect();
        let fault =
            move |answer: &Value| fault_in_shards(jobs, &value::boards(answer)).map(Evidence::text);
        Expect::custom(dealt, fault)
    });
    judge
}

/// Any fair sharing is right, whether in turns or in runs.
fn fault_in_shards(jobs: usize, shards: &[Vec<usize>]) -> Option<Message> {
    let mut taken = vec![false; jobs];
    for &job in shards.iter().flatten() {
        match taken.get_mut(job) {
            None => {
                return Some(msg!(
                    "learn.shard.no-such-job",
                    job = job.cast_signed(),
                    jobs = jobs
                ));
            }
            Some(true) => return Some(msg!("learn.shard.twice", job = job)),
            Some(taken) => *taken = true,
        }
    }
    if let Some(job) = taken.iter().position(|taken| !taken) {
        return Some(msg!("learn.shard.lost", job = job));
    }
    let sizes = || shards.iter().map(Vec::len);
    let (least, most) = (sizes().min()?, sizes().max()?);
    (most > least + 1).then(|| msg!("learn.shard.uneven", most = most, least = least))
}
