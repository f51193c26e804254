pub fn count_solutions(n: usize) -> u64 {
    let mut flags = Flags {
        columns: vec![false; n],
        falling: vec![false; 2 * n - 1],
        rising: vec![false; 2 * n - 1],
    };
    count_from(&mut flags, 0)
}

struct Flags {
    columns: Vec<bool>,
    falling: Vec<bool>,
    rising: Vec<bool>,
}

fn count_from(flags: &mut Flags, row: usize) -> u64 {
    let n = flags.columns.len();
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        let falling = row + (n - 1) - col;
        let rising = row + col;
        if flags.columns[col] || flags.falling[falling] || flags.rising[rising] {
            continue;
        }
        flags.columns[col] = true;
        flags.falling[falling] = true;
        flags.rising[rising] = true;
        total += count_from(flags, row + 1);
        flags.columns[col] = false;
        flags.falling[falling] = false;
        flags.rising[rising] = false;
    }
    total
}
