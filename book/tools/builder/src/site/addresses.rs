//! Where the site and its repository are published.

/// What only the publisher knows. Each ends with a `/`.
#[derive(Default)]
pub struct Addresses {
    pub(super) site: Option<String>,
    pub(super) repository: Option<String>,
    /// With a file's path after it, the page that edits that file.
    pub(super) editor: Option<String>,
}

impl Addresses {
    pub fn new(site: Option<&str>, repository: Option<&str>, branch: &str) -> Addresses {
        let repository = repository.map(|url| url.trim_end_matches('/').trim_end_matches(".git"));
        Addresses {
            site: site.map(|url| format!("{}/", url.trim_end_matches('/'))),
            repository: repository.map(|url| format!("{url}/")),
            editor: repository.map(|url| format!("{url}/edit/{branch}/")),
        }
    }
}
