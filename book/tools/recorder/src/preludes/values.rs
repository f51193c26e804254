// The rest of the same module: the text and the identity of a value.

const VECTOR: &str = "alloc::vec::Vec<";

/// A value, or what it refers to: the name of its type, its place, and a slice's length. It goes by
/// the type's name, since a choice made by traits would disturb the inference of the program's own types.
fn referent<T>(value: &T) -> (&'static str, usize, Option<usize>) {
    let whole = any::type_name::<T>();
    let words = value as *const T as *const usize;
    match whole.strip_prefix("&mut ").or(whole.strip_prefix('&')) {
        None => (whole, words as usize, None),
        // SAFETY: a reference is an address, followed for a slice by a length.
        Some(name) => unsafe {
            let is_slice = name.starts_with('[') && mem::size_of::<T>() > mem::size_of::<usize>();
            (name, *words, if is_slice { Some(*words.add(1)) } else { None })
        },
    }
}

/// Where a value is, and where its items are.
fn identity<T>(value: &T) -> (u64, u64) {
    let (name, place, length) = referent(value);
    let items = |start: usize, length: usize| (start as u64 ^ (length as u64) << 48) * length.min(1) as u64;
    if let Some(length) = length {
        return (0, items(place, length));
    }
    // SAFETY: that is where it is.
    let found = unsafe { items_at(name, place) }.map_or(0, |(_, start, count)| items(start, count));
    // A struct and its first field are in one place.
    let kind = if name.starts_with(VECTOR) { 0 } else { name.len() as u64 };
    (place as u64 ^ kind << 48, found)
}

/// `Shown(&x).text()` uses `Debug` where there is one, and otherwise derefs to `Opaque`.
pub struct Shown<'a, T: 'a>(pub &'a T);
pub struct Opaque;

impl<'a, T: Debug> Shown<'a, T> {
    pub fn text(&self) -> String {
        text(self.0)
    }
}

impl<'a, T> ops::Deref for Shown<'a, T> {
    type Target = Opaque;
    fn deref(&self) -> &Opaque {
        &Opaque
    }
}

impl Opaque {
    pub fn text(&self) -> String {
        "?".to_owned()
    }
}

fn text(value: &dyn Debug) -> String {
    struct Bounded(String);
    impl fmt::Write for Bounded {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            if self.0.len() >= if IS_ANSWER.load(Relaxed) { LONGEST_ANSWER } else { LONGEST } {
                return Err(fmt::Error);
            }
            self.0.push_str(part);
            Ok(())
        }
    }
    let mut text = Bounded(String::new());
    let was_looking = IS_LOOKING.replace(true);
    let _ = write!(text, "{:?}", value);
    IS_LOOKING.set(was_looking);
    if !was_looking && DEPTH.get().is_some() {
        DEPTH.set(None);
        WRITTEN.take();
    }
    match text.0.as_bytes().contains(&b'\t') {
        true => text.0.replace('\t', " "),
        false => text.0,
    }
}

/// Each node takes three levels of what read/text.rs allows: `Some(RefCell { value: Node {`.
const LEVELS: usize = 20;
const ANSWER_LEVELS: usize = 250;

thread_local! {
    /// In the text that is being written: how many nodes are open, if it has any, and which it has.
    static DEPTH: Cell<Option<usize>> = const { Cell::new(None) };
    static WRITTEN: RefCell<BTreeSet<u64>> = const { RefCell::new(BTreeSet::new()) };
}

pub fn is_looking() -> bool {
    IS_LOOKING.get()
}

/// The `Debug` of a struct that links to others of its kind. For us it has an identity, and is written once.
pub fn node<T>(node: &T, out: &mut fmt::Formatter, write: &dyn Fn(&mut fmt::Formatter) -> fmt::Result) -> fmt::Result {
    if !is_looking() {
        return write(out);
    }
    let identity = node as *const T as u64 ^ (mem::size_of::<T>() as u64) << 48;
    let (identity, depth) = (identity.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 24, DEPTH.get().unwrap_or(0));
    write!(out, "@{}", identity)?;
    let levels = if IS_ANSWER.load(Relaxed) { ANSWER_LEVELS } else { LEVELS };
    if depth == levels || !WRITTEN.with_borrow_mut(|written| written.insert(identity)) {
        return Ok(());
    }
    DEPTH.set(Some(depth + 1));
    let written = write(out);
    DEPTH.set(Some(depth));
    written
}
