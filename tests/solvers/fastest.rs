//! The parallel search and the tuned counter, against the published counts.

use crate::reference::SOLUTIONS;
use queens::fastest::{self, Counter, Kernel, MAX_N};
use queens::{parallel, plain};
use std::ops::RangeInclusive;

fn counters() -> impl Iterator<Item = Counter> {
    Kernel::ALL
        .iter()
        .filter_map(|&kernel| Counter::with_kernel(kernel))
}

fn by_job(counter: &mut Counter, n: usize) -> Vec<u64> {
    fastest::jobs(n)
        .iter()
        .map(|job| counter.count(job))
        .collect()
}

/// Job by job, since a shard may be any one of them.
fn check_kernels(sizes: RangeInclusive<usize>) {
    let mut counters: Vec<Counter> = counters().collect();
    for n in sizes {
        let portable = by_job(&mut counters[0], n);
        assert_eq!(portable.iter().sum::<u64>(), SOLUTIONS[n], "n = {n}");
        for counter in &mut counters[1..] {
            assert_eq!(by_job(counter, n), portable, "{counter:?}, n = {n}");
        }
    }
}

#[test]
fn every_kernel_gives_the_published_counts() {
    check_kernels(0..=11);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn every_kernel_gives_the_published_counts_up_to_18() {
    check_kernels(12..=18);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn kernels_agree_on_jobs_with_wide_keys() {
    for n in [19, 20] {
        let job = &fastest::jobs(n)[20];
        let counts: Vec<u64> = counters().map(|mut counter| counter.count(job)).collect();
        assert!(
            counts[0] > 0 && counts.iter().all(|&count| count == counts[0]),
            "{counts:?}"
        );
    }
}

#[test]
fn the_best_kernel_is_chosen() {
    let best = counters().last().map(|counter| counter.kernel());
    assert_eq!(Some(Counter::new().kernel()), best);
    #[cfg(target_arch = "x86_64")]
    assert_eq!(
        Counter::with_kernel(Kernel::Avx2).is_some(),
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2")
    );
}

#[test]
fn one_counter_takes_jobs_of_any_size_in_any_order() {
    let mut jobs: Vec<_> = (0..=9).flat_map(fastest::jobs).collect();
    fastrand::Rng::with_seed(2022).shuffle(&mut jobs);
    let mut counter = Counter::new();
    let total: u64 = jobs.iter().map(|job| counter.count(job)).sum();
    assert_eq!(total, SOLUTIONS[..=9].iter().sum::<u64>());
}

#[test]
#[should_panic(expected = "cannot count a board of size 28: the limit is 27")]
fn a_board_past_the_limit_is_refused() {
    fastest::count(MAX_N + 1);
}

#[test]
fn the_parallel_search_gives_the_published_counts() {
    for (n, &expected) in SOLUTIONS.iter().enumerate().take(12) {
        assert_eq!(parallel::count(n), expected, "n = {n}");
    }
}

#[test]
fn a_job_counts_the_solutions_that_open_with_it_or_its_mirror_image() {
    for n in 1..=8 {
        let solutions = plain::solve(n);
        for job in parallel::jobs(n) {
            let mirrored: Vec<usize> = job.opening.iter().map(|col| n - 1 - col).collect();
            let is_its = |solution: &&Vec<usize>| {
                solution.starts_with(&job.opening) || solution.starts_with(&mirrored)
            };
            assert_eq!(
                job.count(),
                solutions.iter().filter(is_its).count() as u64,
                "{job:?}"
            );
        }
    }
}

#[test]
fn shards_deal_every_job_once() {
    let hands = [1, 2, 3].map(|part| parallel::shard((0..7).collect(), part, 3));
    assert_eq!(hands, [vec![0, 3, 6], vec![1, 4], vec![2, 5]]);
    assert!(parallel::shard(vec![0, 1], 3, usize::MAX).is_empty());
}

#[test]
#[should_panic(expected = "there is no shard 0 of 3")]
fn shards_count_from_one() {
    parallel::shard(vec![0], 0, 3);
}
