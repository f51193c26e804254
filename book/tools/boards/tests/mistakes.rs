//! The catalogue of mistakes, and what is said of them.

use queens_code::language::Language;
use queens_solvers::mistakes;
use queens_words::{Catalogue, Lang};

#[test]
fn every_mistake_has_its_words_and_no_others_do() {
    for lang in Lang::ALL {
        let mut words = Catalogue::default();
        let file = lang.pick(
            include_str!("../../../words/en/mistakes.toml"),
            include_str!("../../../words/zh/mistakes.toml"),
        );
        words.add(file).unwrap();
        let mut expected: Vec<_> = mistakes::all()
            .iter()
            .flat_map(|kind| {
                ["cause", "mend", "name"].map(|part| format!("mistakes.{}.{part}", kind.id()))
            })
            .collect();
        expected.sort();
        let keys = words.entries().map(|(key, _)| key);
        let (usual, more): (Vec<_>, Vec<_>) =
            keys.partition(|key| expected.iter().any(|usual| usual == key));
        assert_eq!(usual, expected);
        // A misspelt situation or language would never be looked up.
        let advice = include_str!("../src/diagnosis/advice.rs");
        for key in more {
            let parts: Vec<_> = key.split('.').collect();
            let (last, situations) = parts[2..].split_last().unwrap();
            let is_situation = |name: &&str| advice.contains(&format!("{name:?}"));
            assert!(mistakes::find(parts[1]).is_some(), "{key}");
            assert!(situations.iter().all(is_situation), "{key}");
            assert!(
                is_situation(last) || Language::of_id(last).is_some(),
                "{key}"
            );
        }
    }
}
