// The rest of the same module: the parts of a value that may be lent by themselves.

/// A field, and how it is written. For us it has the identity that a reference to it would have.
pub struct Slot<'a, T: 'a>(pub &'a T, pub &'a dyn Debug);

impl<'a, T> Debug for Slot<'a, T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // A slice or a `&str` has no place that is its alone.
        let is_wide = any::type_name::<T>().starts_with('&') && mem::size_of::<T>() > mem::size_of::<usize>();
        if is_looking() && !is_wide && !IS_ANSWER.load(Relaxed) {
            locate(self.0);
            write!(out, "@{}=", identity(self.0).0)?;
        }
        self.1.fmt(out)
    }
}

/// The bytes of a type, by its name.
fn size_of(name: &str) -> Option<usize> {
    match name {
        "bool" => Some(1),
        "char" => Some(4),
        "usize" | "isize" => Some(mem::size_of::<usize>()),
        "&str" => Some(mem::size_of::<&str>()),
        _ if name == "alloc::string::String" || name.starts_with(VECTOR) => Some(mem::size_of::<String>()),
        _ => match name.strip_prefix('[') {
            Some(array) => {
                let (item, length) = array.strip_suffix(']')?.rsplit_once("; ")?;
                Some(size_of(item)? * length.parse::<usize>().ok()?)
            }
            None => Some(name.strip_prefix(['i', 'u', 'f'])?.parse::<usize>().ok()? / 8),
        },
    }
}

/// The type of the items of a vector or an array at this place, their start and their count.
unsafe fn items_at(name: &str, place: usize) -> Option<(&str, usize, usize)> {
    if let Some(item) = name.strip_prefix(VECTOR) {
        // SAFETY: the header of a vector does not depend on the type of its items.
        let vector = unsafe { &*(place as *const Vec<u8>) };
        return Some((item.strip_suffix('>')?, vector.as_ptr() as usize, vector.len()));
    }
    let (item, length) = name.strip_prefix('[')?.strip_suffix(']')?.rsplit_once("; ")?;
    Some((item, place, length.parse().ok()?))
}

/// Tells read/extents.rs where a value and its items are.
fn locate<T>(value: &T) {
    if !LENDS_PARTS {
        return;
    }
    let (whole, (name, place, length)) = (any::type_name::<T>(), referent(value));
    let mut record = String::new();
    let mut extent = |item: &str, start: usize, count: usize, level: usize| {
        let size = size_of(item)?;
        let _ = write!(record, ",{},{},{},{}", (item.len() as u64) << 32 | size as u64, start, count, level);
        Some(size)
    };
    if length.is_none() && whole.starts_with("&mut") {
        extent(name, place, 1, 0);
    }
    // SAFETY: each place is that of a value of the type that is named with it.
    let items = match length {
        Some(length) => Some((&name[1..name.len() - 1], place, length)),
        None => unsafe { items_at(name, place) },
    };
    if let Some((item, start, count)) = items {
        let size = extent(item, start, count, 1);
        for row in 0..size.map_or(0, |_| count.min(32)) {
            let Some(cells) = (unsafe { items_at(item, start + row * size.unwrap()) }) else { break };
            extent(cells.0, cells.1, cells.2, row + 2);
        }
    }
    let (place, items) = identity(value);
    if !record.is_empty() && (place, items) != (0, 0) {
        let _ = write!(state().wire, ">{},{},{}{}\t", place, items, (name == whole) as u8, record);
    }
}
