pub fn hanoi_moves(n: usize) -> Vec<(usize, usize)> {
    let mut moves = Vec::new();
    hanoi(n, 0, 2, 1, &mut moves);
    moves
}

fn hanoi(n: usize, source: usize, target: usize, spare: usize, moves: &mut Vec<(usize, usize)>) {
    moves.push((source, target));
    hanoi(n - 1, spare, target, source, moves);
    hanoi(n - 1, source, spare, target, moves);
    if n == 0 {
        return;
    }
}
