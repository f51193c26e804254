//! A mistake that is not the queens' own.

use queens_boards::diagnosis::Shown;
use queens_exercises::judge::Usual;
use queens_words::{Message, msg};

pub struct Cause {
    pub words: Message,
    /// Where the run showed it. Otherwise all the answers did.
    pub shown: Option<Shown>,
}

impl Cause {
    pub fn usual(mistake: Usual, shown: Shown) -> Cause {
        let words = match mistake {
            Usual::ResultDropped => msg!("learn.usual.result-dropped"),
            Usual::BaseValue => msg!("learn.usual.base-value"),
            Usual::NotCopied => msg!("learn.usual.not-copied"),
            Usual::NoPop => msg!("learn.usual.no-pop"),
            Usual::MarkKept => msg!("learn.usual.mark-kept"),
        };
        let shown = Some(shown);
        Cause { words, shown }
    }

    /// What JSON calls it: the end of its key.
    pub fn id(&self) -> Option<&str> {
        self.words.key()?.rsplit('.').next()
    }

    /// What to say of all that are named.
    pub fn said(named: &[Cause]) -> Option<Message> {
        let intro = match named.len() {
            0 => return None,
            1 => msg!("diagnosis.one"),
            _ => msg!("diagnosis.several"),
        };
        let each = named.iter().flat_map(|it| {
            let shown = it.shown.as_ref().map(Shown::said);
            [it.words.clone()].into_iter().chain(shown)
        });
        Some(Message::lines([intro].into_iter().chain(each)))
    }
}
