use std::process::exit;
fn down(n: i64, how: usize) -> i64 {
    if n == 0 && how == 1 { return vec![1, 2][how + 5]; }
    if n == 0 && how == 2 { exit(3); }
    down(n - 1, how) + 1 }
fn spin(mut n: i64) {
    while n != 0 {
        n -= 2; } }
fn fib(n: i64) -> i64 {
    if n < 2 { n } else { fib(n - 1) + fib(n - 2) } }
fn main() {
    let how = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
    print!("start");
    if how < 4 { down(2, how); }
    if how == 4 { spin(1); }
    println!(" {}", fib(if how == 5 { 20 } else { 99 }));
}
