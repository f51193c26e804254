//! What a line of words may say: the board's size, or how many solutions there are.

use super::draft::Strength;
use super::fields::is_ordering;
use super::mentions::{Mention, has, is_among, mentions, words};
use super::normalise::PROMPT;

/// Anything longer is not a sentence.
pub const LONGEST: usize = 400;

pub const SOLUTIONS: &str = "solutions|solution(s|solns|sols|ways|answers|arrangements|results|\
    configurations|combinations|possibilities|解|种|方案|摆法|放法|答案";
pub const COUNTS: &str = "total|tot|count|cnt|number of|num |num:|num=|no. of|sum|ans|res|output|got|共|总|个数|数量|数目|计数|结果";
const TIMES: &str = "time|elapsed|took|second|milli|micro|nano|duration|exit|时间|耗时|用时|秒";
const WORK: &str = "call|tries|tried|attempt|node|step|check|test|compar|iter|backtrack|recurs|\
    conflict|attack|move|state|prun|visit|explor|generation|restart|swap|thread|depth|operation|\
    次|步|节点|结点|冲突|比较|判断|尝试|回溯|递归|调用";
const CLASSES: &str = "unique|fundamental|symmetr|本质|独立|对称";
/// Words that leave a count nothing to be of but solutions.
const NEUTRAL: &str = "total|tot|count|cnt|num|number|no|sum|ans|answer|res|result|output|got|solution|\
    of|the|is|are|was|were|there|found|for|on|a|all|final|possible|valid|n|x|size|board|queen|queens|nqueens|\
    一|共|总|计|有|为|是|个|数|量|目|的|找|到|结|果|皇|后|问|题|棋|盘|八|当";
/// `Solution 3` is the third.
pub const NAMES: &str = "#|no|nr|solution|solution number|soln|case|board|answer|result|way|\
    arrangement|configuration|method|test|解|方案|解法|摆法|方法|结果|答案";
const DENIALS: &str =
    "no |not |can\"t|couldn\"t|doesn\"t|cannot|none|impossib|unsolv|infeasib|fail|无|没|不";
const DENIED: &str = "sol|possib|impossib|exist|find|found|way|answer|result|feasib|infeasib|\
    unsolv|combination|arrangement|configuration|place|state|解|法|找|存在|方案|可能|答案|结果";

#[derive(Default)]
pub struct Facts<'a> {
    /// With whether it is exact, as in [`Size`](super::draft::Size).
    pub size: Option<(usize, bool)>,
    pub total: Option<(u64, Strength)>,
    /// A number that may be a board: `Solution 15863724`.
    pub digits: Option<&'a str>,
    /// What follows `Enter n:`. It is the size if the input was echoed, and else the output.
    pub prompted: Option<u64>,
}

pub fn facts(line: &str) -> Facts<'_> {
    if line.len() > LONGEST {
        return Facts::default();
    }
    let last = mentions(line, true).last();
    let sizes = mentions(line, true).filter(|mention| mention.value() > 0);
    let size = sizes
        .filter_map(|mention| Some((usize::try_from(mention.value()).ok()?, size(&mention)?)))
        .max_by_key(|&(_, exact)| exact);
    if let Some(prompted) = last
        .filter(|last| last.before.starts_with(PROMPT))
        .map(|last| last.value())
    {
        return Facts {
            size: usize::try_from(prompted).ok().map(|n| (n, false)),
            prompted: Some(prompted),
            ..Facts::default()
        };
    }
    let total = clauses(line)
        .filter_map(|clause| total(clause, size.is_some()))
        .min_by_key(|&(_, strength)| strength)
        .or_else(|| denial(line));
    // A year or a time is no board, unless it looks like one or is called one.
    let is_board = |mention: &Mention| {
        let is_called_one = has(line, "solution|board|#|解|方案");
        let is_at_end =
            words(mention.before).next().is_none() || words(mention.after).next().is_none();
        mention.digits.len() > 3
            && is_at_end
            && !mention.digits.contains(',')
            && !has(line, TIMES)
            && !has(line, WORK)
            && (is_called_one || is_ordering(mention.digits))
    };
    let mut ends = last.into_iter().chain(mentions(line, true).next());
    let digits = ends.find(is_board).map(|mention| mention.digits);
    let digits = digits.filter(|_| total.is_none_or(|(_, strength)| strength == Strength::Hint));
    Facts {
        size,
        total: total.filter(|_| digits.is_none()),
        digits,
        prompted: None,
    }
}

/// The line's two numbers, if they are small and the words do not say what they count.
pub fn two_numbers(line: &str) -> Option<[u64; 2]> {
    let mut numbers = mentions(line, false);
    let two = [numbers.next()?, numbers.next()?];
    let is_free =
        |number: &Mention| number.value() < 100 && number.is_whole() && size(number).is_none();
    let says_more = || {
        [SOLUTIONS, COUNTS, TIMES, WORK]
            .iter()
            .any(|cues| has(line, cues))
    };
    (numbers.next().is_none() && two.iter().all(is_free) && !says_more())
        .then(|| two.map(|it| it.value()))
}

/// Whether this number is the board's size, and if so whether it is exact.
fn size(mention: &Mention) -> Option<bool> {
    let times = ['x', '×', '*'];
    let other = mention.after.trim_start().strip_prefix(times);
    let is_first = other.is_some_and(|rest| rest.trim_start().starts_with(mention.digits));
    let is_second =
        mention.previous == mention.digits && matches!(mention.before.trim(), "x" | "×" | "*");
    if is_first || is_second || mention.follows("n|size|大小") {
        return Some(true);
    }
    let is_loose = mention.precedes("queens|皇后|个皇后")
        || mention.after.starts_with("-queen")
        || mention.before.ends_with("queens(")
        || mention.follows("of queens|total queens|queens placed|皇后总数|皇后数|皇后个数|皇后的个数|皇后数量|皇后的数量");
    (is_loose && !mention.follows("第")).then_some(false)
}

fn clauses(line: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let marks = line.match_indices([',', ';', '.', '(']).map(|(at, _)| at);
    // The marks inside `14,200`, `0.5`, `no. 1`, `solution(s)` and `queens(8)` end nothing.
    let ends = marks.filter(|&at| match line[at..].split_at(1) {
        (".", after) => after.trim_start().starts_with(char::is_alphabetic),
        (",", after) => !after.starts_with(|c: char| c.is_ascii_digit()),
        ("(", _) => !line[..at].ends_with(|c: char| c.is_ascii_alphabetic()),
        _ => true,
    });
    let ends = ends.chain([line.len()]);
    ends.map(move |end| &line[std::mem::replace(&mut start, end)..end])
}

/// A total counts solutions. The words beside each number say how surely it is one.
fn total(clause: &str, has_size: bool) -> Option<(u64, Strength)> {
    let mut label = String::new();
    let (mut totals, mut is_after_size) = (Vec::new(), false);
    for mention in mentions(clause, true) {
        label += mention.before;
        if size(&mention).is_some() {
            is_after_size = true;
            continue;
        }
        let is_counted = has(&label, COUNTS) && !mention.follows("solution number|#");
        let is_ordinal = mention.follows("第|前|first|last|top|showing")
            || mention.precedes("st|nd|rd|th|of|more|:")
            || (mention.follows("#|no|solution|solution number") && !is_counted)
            || (mention.follows(NAMES) && !mention.is_introduced() && !mention.precedes("种|个"));
        if !is_ordinal && mention.is_whole() && mention.value() < u64::MAX {
            // In `第3种解法：`, the words up to the colon belong to the number before.
            let is_numbered = has(&clause[..clause.len() - mention.after.len()], "第");
            let own = label.split_once(':').filter(|_| is_numbered);
            let has_size = is_after_size || (has_size && words(&label).next().is_none());
            let strength = strength(own.map_or(&label, |(_, own)| own), &mention, has_size);
            totals.extend(strength.map(|strength| (mention.value(), strength)));
        }
        label.clear();
    }
    totals.into_iter().min_by_key(|&(_, strength)| strength)
}

fn strength(label: &str, mention: &Mention, has_size: bool) -> Option<Strength> {
    // What follows is the number's own, unless it is the next one's label.
    let next = mentions(mention.after, true).next();
    let unit = next.map_or(mention.after, |next| match next.is_introduced() {
        true if size(&next).is_none() => "",
        _ => next.before,
    });
    let unit = unit.split(" in ").next().unwrap_or(unit);
    let is_measure = |text| has(text, TIMES) || has(text, WORK);
    let lead = unit.split(" to ").next().unwrap_or(unit);
    let is_named = has(lead, SOLUTIONS) || has(lead, "solution");
    let is_neutral = words(label)
        .chain(words(unit))
        .all(|word| is_among(word, NEUTRAL));
    let is_board = is_ordering(mention.digits) && !has(label, "total|count|solutions|共|数");
    let is_count = has(label, COUNTS) || has(label, SOLUTIONS);
    if has(label, "expect|should|预期|期望|应该|应为") || mention.precedes("ms|s|us|ns|µs|sec|%")
    {
        None
    } else if (has(label, CLASSES) || has(unit, CLASSES)) && (is_named || is_count) {
        Some(Strength::Classes)
    } else if is_named && !has(label, WORK) {
        Some(Strength::Sure)
    } else if is_named {
        Some(Strength::Unsure)
    } else if is_measure(unit) || has(label, TIMES) || is_board {
        None
    } else if has(label, SOLUTIONS) {
        Some(if has(label, WORK) {
            Strength::Unsure
        } else if mention.follows(NAMES) && !has(label, COUNTS) && !has_size {
            Strength::SureOrHeading
        } else {
            Strength::Sure
        })
    } else if has(label, WORK) {
        None
    } else if is_neutral && (is_count || has_size) {
        Some(Strength::Sure)
    } else if is_count {
        Some(Strength::Unsure)
    } else {
        (mention.is_introduced() && unit.trim().is_empty()).then_some(Strength::Hint)
    }
}

/// "None" has many spellings, and most of them could also be part of something else.
pub fn denial(line: &str) -> Option<(u64, Strength)> {
    let value = line.rsplit([':', '=']).next().unwrap_or(line);
    let value: String = value.split_whitespace().collect();
    // `No solution from column 2` denies only part.
    let is_whole = || mentions(line, true).all(|mention| size(&mention).is_some());
    let is_plain = has(line, "no solution|not exist|doesn\"t exist|无解|没有解") && is_whole();
    let is_nothing = is_among(
        value.trim_end_matches(['!', '.']),
        "none|null|nil|false|no|无",
    );
    let is_empty = is_among(&value, "[]|-1");
    if is_plain || (is_empty && (words(line).next().is_none() || has(line, DENIED))) {
        Some((0, Strength::Sure))
    } else if is_nothing
        || is_empty
        || (has(line, DENIALS) && has(line, DENIED) && !has(line, "no two") && is_whole())
    {
        Some((0, Strength::Hint))
    } else {
        None
    }
}
