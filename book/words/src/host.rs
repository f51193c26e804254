//! Where a sentence is read.

/// A sentence is written to be true in both places. What one of them adds, such as the flag
/// with which to act on it, stands between tags of that one's name:
/// `Give the board's size<terminal> with --size N</terminal>.`
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    /// It has flags, commands and files.
    #[default]
    Terminal,
    /// It has buttons, fields and links.
    Page,
}

impl Host {
    pub const ALL: [Host; 2] = [Host::Terminal, Host::Page];

    fn tags(self) -> [&'static str; 2] {
        match self {
            Host::Terminal => ["<terminal>", "</terminal>"],
            Host::Page => ["<page>", "</page>"],
        }
    }

    /// The sentence as it is said here. `None` if a tag lacks its partner.
    pub(crate) fn wording(self, mut sentence: String) -> Option<String> {
        for host in Host::ALL {
            let [open, close] = host.tags();
            while let Some((before, rest)) = sentence.split_once(open) {
                let (added, after) = rest.split_once(close)?;
                sentence = [before, if host == self { added } else { "" }, after].concat();
            }
            if sentence.contains(close) {
                return None;
            }
        }
        Some(sentence)
    }
}
