pub fn to_columns(queens: &[(usize, usize)]) -> Vec<usize> {
    let mut columns = vec![0; queens.len()];
    for &(row, col) in queens {
        todo!()
    }
    columns
}
