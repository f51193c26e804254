//! Seeded tests on generated boards, and on text that is no board at all.

use super::{columns, describe, samples};
use crate::findings::check;
use crate::reader::draft::Found;
use crate::reader::{Choices, MAX_PROSE, lines, read, read_puzzle};
use fastrand::Rng;

/// Ways to write a board with one queen in each row.
const WRITERS: [fn(&[usize], &mut Rng) -> String; 5] = [list, pairs, grid, chess, fen];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

fn list(board: &[usize], rng: &mut Rng) -> String {
    let base = rng.usize(0..=1);
    let numbers: Vec<String> = board.iter().map(|col| (col + base).to_string()).collect();
    let (open, close) = pick(
        rng,
        &[("", ""), ("[", "]"), ("{ ", " };"), ("queens = (", ")")],
    );
    format!(
        "{open}{}{close}",
        numbers.join(pick(rng, &[" ", ", ", "，", "\t", "\n"]))
    )
}

fn pairs(board: &[usize], rng: &mut Rng) -> String {
    let base = rng.usize(0..=1);
    let pair = |(row, col): (usize, &usize)| format!("({}, {})", row + base, col + base);
    let mut pairs: Vec<String> = board.iter().enumerate().map(pair).collect();
    rng.shuffle(&mut pairs);
    pairs.join(pick(rng, &[" ", ", ", "\n"]))
}

fn grid(board: &[usize], rng: &mut Rng) -> String {
    let symbols = [
        ("Q", "."),
        ("1", "0"),
        ("X", "O"),
        ("♛", "□"),
        ("#", "-"),
        ("true", "false"),
        ("Q", "*"),
        ("👑", "⬜"),
    ];
    let (queen, empty) = pick(rng, &symbols);
    let between = pick(rng, &[" ", ", ", " | ", "\t", ""]);
    let between = if queen == "true" { ", " } else { between };
    let (open, close) = pick(rng, &[("", ""), ("[", "]"), ("| ", " |"), ("\"", "\",")]);
    let labelled = open.is_empty() && !between.is_empty() && rng.bool();
    let row = |(row, &at): (usize, &usize)| {
        let cells: Vec<&str> = (0..board.len())
            .map(|col| if col == at { queen } else { empty })
            .collect();
        let label = if labelled {
            format!("{} ", row + 1)
        } else {
            String::new()
        };
        format!("{label}{open}{}{close}\n", cells.join(between))
    };
    board.iter().enumerate().map(row).collect()
}

fn chess(board: &[usize], rng: &mut Rng) -> String {
    let square = |(row, &col): (usize, &usize)| {
        format!("{}{}", (b'a' + col as u8) as char, board.len() - row)
    };
    let squares: Vec<String> = board.iter().enumerate().map(square).collect();
    squares.join(pick(rng, &["", " ", ", "]))
}

fn fen(board: &[usize], _: &mut Rng) -> String {
    let gap = |squares: usize| {
        if squares == 0 {
            String::new()
        } else {
            squares.to_string()
        }
    };
    let ranks: Vec<String> = board
        .iter()
        .map(|&col| format!("{}Q{}", gap(col), gap(board.len() - 1 - col)))
        .collect();
    ranks.join("/")
}

#[test]
fn any_ordering_of_columns_reads_back_from_any_notation() {
    let mut rng = Rng::with_seed(1848);
    for _ in 0..800 {
        let mut board: Vec<usize> = (0..rng.usize(3..=14)).collect();
        rng.shuffle(&mut board);
        let text = pick(&mut rng, &WRITERS)(&board, &mut rng);
        let queens: Vec<_> = board.iter().copied().enumerate().collect();
        let reading = read(&text, &Choices::default()).map(|reading| describe(&reading));
        assert_eq!(reading, Ok(columns(board.len(), &queens)), "{text}");
    }
}

#[test]
fn a_large_board_reads_back_though_its_numbers_look_like_digit_strings() {
    let mut rng = Rng::with_seed(2016);
    let mut board: Vec<usize> = (0..2500).collect();
    rng.shuffle(&mut board);
    let queens: Vec<_> = board.iter().copied().enumerate().collect();
    let numbers: Vec<String> = board.iter().map(usize::to_string).collect();
    let wrapped: Vec<String> = numbers.chunks(20).map(|line| line.join(" ")).collect();
    let written = [list, list, pairs, pairs, fen].map(|write| write(&board, &mut rng));
    for text in written.into_iter().chain([wrapped.join("\n")]) {
        let boards = read(&text, &Choices::default()).unwrap().boards;
        assert!(boards.len() == 1 && boards[0].queens == queens, "{text}");
    }
}

#[test]
fn any_grid_of_queens_and_blocked_squares_reads_back() {
    let mut rng = Rng::with_seed(1850);
    for _ in 0..1000 {
        let n = rng.usize(1..=9);
        let symbols = pick(
            &mut rng,
            &["......Q*", ".*", ".***Q", ".", "*", "........Q"],
        )
        .as_bytes();
        let grid: Vec<Vec<u8>> = (0..n)
            .map(|_| (0..n).map(|_| pick(&mut rng, symbols)).collect())
            .collect();
        let squares = |symbol| {
            let all = (0..n * n).map(|at| (at / n, at % n));
            all.filter(|&(row, col)| grid[row][col] == symbol)
                .collect::<Vec<_>>()
        };
        let text = String::from_utf8(grid.join(&b'\n')).unwrap();
        let puzzle = read_puzzle(&text, Choices::default())
            .map(|puzzle| (puzzle.n, puzzle.queens, puzzle.blocked));
        assert_eq!(puzzle, Ok((n, squares(b'Q'), squares(b'*'))), "\n{text}");
    }
}

#[test]
fn damaged_and_arbitrary_text_is_read_or_refused() {
    let texts: Vec<Vec<char>> = samples()
        .map(|sample| sample.text.chars().collect())
        .collect();
    let mut rng = Rng::with_seed(92);
    let mut read_as_boards = 0;
    for _ in 0..2000 {
        let mut text = texts[rng.usize(..texts.len())].clone();
        for _ in 0..rng.usize(1..8) {
            let other = &texts[rng.usize(..texts.len())];
            let from = rng.usize(..other.len());
            let mut graft: Vec<char> = other[from..]
                .iter()
                .copied()
                .take(rng.usize(..12))
                .collect();
            graft.extend((rng.u8(..8) == 0).then(|| rng.char(..)));
            let start = rng.usize(..=text.len());
            text.splice(start..text.len().min(start + rng.usize(..6)), graft);
        }
        let text: String = text.into_iter().collect();
        let size = rng.bool().then(|| rng.usize(1..10));
        let choices = Choices {
            size,
            base: pick(&mut rng, &[None, None, Some(0), Some(1)]),
            ..Choices::default()
        };
        for board in read(&text, &choices)
            .iter()
            .flat_map(|reading| &reading.boards)
        {
            assert!(
                board.n > 0 && board.queens.is_sorted_by(|a, b| a < b),
                "{text}"
            );
            read_as_boards += 1;
        }
        if let Ok(puzzle) = read_puzzle(&text, choices) {
            let mut squares = puzzle.queens.iter().chain(&puzzle.blocked);
            assert!(
                squares.all(|&(row, col)| row < puzzle.n && col < puzzle.n),
                "{text}"
            );
        }
    }
    assert!(read_as_boards > 250, "the damage leaves too little to read");
}

/// A program's way of printing: before the boards, before each one, and after them all.
/// `K` stands for the number of the board, and `%` for the total.
const FRAMES: [[&str; 3]; 6] = [
    ["", "", ""],
    [
        "Enter n (4 to 9): ",
        "Solution K:\n",
        "Total: %\nTotal tries: 894",
    ],
    ["6皇后问题\n", "第K种解法：\n", "一共有%种解法，耗时3毫秒"],
    ["Found % solutions\n", "[K/%]\n", ""],
    ["n = 6\n", "K)\n", "%"],
    ["", "---- K ----\n", "Number of ways = %"],
];

#[test]
fn a_right_output_passes_and_one_with_a_character_spoiled_does_not() {
    let solutions = queens_solvers::plain::solve(6);
    let is_right =
        |text: &str| check(text, &Choices::default(), None).is_ok_and(|it| it.is_right());
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let (write, [top, label, end]) = (pick(&mut rng, &WRITERS), pick(&mut rng, &FRAMES));
        let write = |board: &Vec<usize>| write(board, &mut Rng::with_seed(seed));
        let mut boards: Vec<String> = solutions.iter().map(write).collect();
        // With a number to a line, only words can show where a board ends.
        if boards[0].lines().all(|line| line.len() == 1) && !label.contains(char::is_alphabetic) {
            continue;
        }
        let whole = |boards: &[String]| {
            let labelled = (1..)
                .zip(boards)
                .map(|(k, board)| label.replace('K', &k.to_string()) + board + "\n");
            format!("{top}{}{end}", labelled.collect::<String>()).replace('%', "4")
        };
        assert!(is_right(&whole(&boards)), "{}", whole(&boards));
        let board = &mut boards[rng.usize(..4)];
        let marks: Vec<_> = board
            .match_indices(['Q', '♛', 'X', '#', '2', '3', '4'])
            .collect();
        if let Some(&(at, mark)) = rng.choice(&marks) {
            board.replace_range(at..at + mark.len(), pick(&mut rng, &["", "9", "-7", "?"]));
            assert!(!is_right(&whole(&boards)), "{}", whole(&boards));
        }
    }
}

#[test]
fn no_heading_makes_a_right_output_wrong_or_a_wrong_one_right() {
    let headings = [
        "解法 K\n",
        "解法：K\n",
        "Solution K\n",
        "Case K:\n",
        "#K\n",
        "K\n",
        "Board K: ",
    ];
    let digits: fn(&[usize], &mut Rng) -> String =
        |board, _| board.iter().map(|col| (col + 1).to_string()).collect();
    let mut rng = Rng::with_seed(1000);
    for _ in 0..300 {
        let mut boards = queens_solvers::plain::solve(pick(&mut rng, &[4, 4, 5, 6]));
        let is_right = rng.bool();
        if !is_right {
            boards[1].sort();
        }
        let write = pick(&mut rng, &[digits, list, pairs, grid, chess, fen]);
        let (heading, seed) = (pick(&mut rng, &headings), rng.u64(..));
        let first = pick(&mut rng, &[1, 998, 1000, 1233, 2410, 12344]);
        let headed = |(k, board): (usize, &Vec<usize>)| {
            heading.replace('K', &k.to_string()) + &write(board, &mut Rng::with_seed(seed)) + "\n"
        };
        let text: String = (first..).zip(&boards).map(headed).collect();
        if let Ok(findings) = check(&text, &Choices::default(), None) {
            assert_eq!(findings.is_right(), is_right, "{text}");
        }
    }
}

#[test]
fn text_past_its_limit_is_refused_unless_boards_come_with_it() {
    let mut found = Found::default();
    found.add_prose(MAX_PROSE).unwrap();
    let read = |text: &str, found| lines::read(text.into(), &Choices::default(), found);
    let refusal = read("some more words\n", &mut found).unwrap_err();
    assert_eq!(refusal.key(), Some("reader.too-much-text"));

    let mut found = Found::default();
    found.add_prose(MAX_PROSE - 50).unwrap();
    read(
        &"here is another solution\n1 3 0 2\n".repeat(100),
        &mut found,
    )
    .unwrap();
}
