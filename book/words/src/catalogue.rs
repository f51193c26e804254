//! What is said in one language.

use super::{Host, Message};
use std::collections::BTreeMap;

/// The sentences of one language, by key. `too-big` in the table `[count]` has
/// the key `count.too-big`, and `{n}` in a sentence is a blank to fill.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    host: Host,
    sentences: BTreeMap<String, String>,
}

impl Catalogue {
    /// An empty one, which will keep what this host adds to a sentence.
    pub fn new(host: Host) -> Catalogue {
        Catalogue {
            host,
            ..Catalogue::default()
        }
    }

    /// Adds the sentences of one TOML file.
    pub fn add(&mut self, toml: &str) -> Result<(), String> {
        self.add_table("", toml.parse().map_err(|error| format!("{error}"))?)
    }

    fn add_table(&mut self, prefix: &str, table: toml::Table) -> Result<(), String> {
        for (name, value) in table {
            let key = format!("{prefix}{name}");
            match value {
                toml::Value::Table(inner) => self.add_table(&format!("{key}."), inner)?,
                toml::Value::String(_) if self.sentences.contains_key(&key) => {
                    return Err(format!("`{key}` is defined twice"));
                }
                toml::Value::String(text) => {
                    let text = self.host.wording(text);
                    let text = text.ok_or_else(|| format!("a tag in `{key}` lacks its partner"))?;
                    self.sentences.insert(key, text);
                }
                _ => return Err(format!("`{key}` is not text")),
            }
        }
        Ok(())
    }

    /// Every key with its sentence.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sentences
            .iter()
            .map(|(key, text)| (key.as_str(), text.as_str()))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.sentences.get(key).map(String::as_str)
    }

    /// The message in words. Braces in a value stay as they are.
    ///
    /// # Panics
    /// If a key is not in the catalogue.
    pub fn say(&self, message: &Message) -> String {
        match message {
            Message::Text(text) => text.clone(),
            Message::Key { key, values } => self.fill(key, values),
            Message::Joined(between, parts) => {
                let said = parts.iter().map(|part| self.say(part));
                let said: Vec<String> = said.filter(|part| !part.is_empty()).collect();
                said.join(&self.say(between))
            }
        }
    }

    fn fill(&self, key: &str, values: &[(&str, Message)]) -> String {
        let text = self
            .get(key)
            .unwrap_or_else(|| panic!("no words for `{key}`"));
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let blank = piece.split_once('}').and_then(|(name, rest)| {
                let (_, value) = values.iter().find(|(known, _)| *known == name)?;
                Some(self.say(value) + rest)
            });
            filled += &blank.unwrap_or_else(|| format!("{{{piece}"));
        }
        filled
    }
}
