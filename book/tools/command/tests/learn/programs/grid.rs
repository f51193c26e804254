pub fn count_solutions(n: usize) -> u64 {
    go(&mut vec![vec![false; n]; n], 0)
}

fn go(board: &mut [Vec<bool>], r: usize) -> u64 {
    if r == board.len() {
        return 1;
    }
    let mut sum = 0;
    for c in 0..board.len() {
        if !attacked(board, r, c) {
            board[r][c] = true;
            sum += go(board, r + 1);
            board[r][c] = false;
        }
    }
    sum
}

fn attacked(board: &[Vec<bool>], r: usize, c: usize) -> bool {
    let queen = |step: usize, side: isize| {
        let col = c.wrapping_add_signed(side * step as isize);
        board[r - step].get(col) == Some(&true)
    };
    (1..=r).any(|step| [-1, 0, 1].iter().any(|&side| queen(step, side)))
}
