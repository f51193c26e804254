use crate::judge::{Expect, Judge, Random, Signature, Type, Usual};
use crate::shared::trees::{VALUES, all_trees, any_tree, fold, on_tree};
use queens_words::msg;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[VALUES, ("total", Type::Number)];
    let mut judge = Judge::new(Signature::new("path_sum", PARAMETERS, Type::Bool));
    let every_total = |values: Vec<usize>| {
        let most = values.iter().sum::<usize>() + 1;
        (0..=most).map(move |total| (values.clone(), total))
    };
    let small = [all_trees(4, 0), all_trees(4, 1)].concat();
    judge.ask(small.into_iter().flat_map(every_total), 200, any, expect);
    judge.recursive()
}

/// A total that some path has, or nearly has, whether or not it ends at a leaf.
fn any(random: &mut Random) -> (Vec<usize>, usize) {
    let values = any_tree(random);
    let total = random.pick(&sums(&values, |_, _| true)) + usize::from(random.chance(20));
    (values, total)
}

/// The sums of the paths down from the root. `ends` is told which of a node's subtrees
/// are empty, and says if a path may end there.
fn sums(values: &[usize], ends: fn(bool, bool) -> bool) -> Vec<usize> {
    fold(values, &Vec::new(), &|root, left: Vec<usize>, right| {
        let here = ends(left.is_empty(), right.is_empty()).then_some(0);
        let below = here.into_iter().chain(left).chain(right);
        below.map(|sum| root + sum).collect()
    })
}

fn expect(&(ref values, total): &(Vec<usize>, usize)) -> Expect {
    let to_leaf = sums(values, |left, right| left && right);
    let to_gap = sums(values, |left, right| left || right);
    let to_first_gap = fold(
        values,
        &Vec::new(),
        &|root, left: Vec<usize>, right| match left.is_empty() || right.is_empty() {
            true => vec![root],
            false => left.iter().chain(&right).map(|sum| root + sum).collect(),
        },
    );
    let expect = on_tree(values, Expect::value(to_leaf.contains(&total)));
    // Programs with the same mistake differ on the empty tree, which may pass for a path's end.
    if values.is_empty() {
        let not_a_leaf = || msg!("learn.tree.not-a-leaf");
        return (expect.unless(false, not_a_leaf())).unless(total == 0, not_a_leaf());
    }
    expect
        .unless(to_gap.contains(&total), msg!("learn.tree.not-a-leaf"))
        .unless(
            to_first_gap.contains(&total),
            msg!("learn.tree.stops-early"),
        )
        .suspect_at(*values == [total], Usual::ResultDropped)
}
