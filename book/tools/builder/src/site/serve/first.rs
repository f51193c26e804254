//! The first build is slow, since it records every program. While it runs, a file that is
//! asked for is made on its own. One that cannot be is answered when the build ends.

use super::pages::{State, lock};
use crate::site::Preview;
use std::sync::{Arc, Mutex};
use tokio::sync::SetOnce;

pub struct FirstBuild {
    /// None if the book is broken, which is for the build to report.
    preview: Option<Arc<Preview>>,
    ended: SetOnce<()>,
}

impl FirstBuild {
    pub fn begin(state: &mut State) -> FirstBuild {
        let (preview, files) = Preview::load().ok().unzip();
        state.files = files.unwrap_or_default();
        state.renew();
        FirstBuild {
            preview: preview.map(Arc::new),
            ended: SetOnce::new(),
        }
    }

    /// To be called with the state locked, so that no early file joins the build's.
    /// Says whether the build was still running.
    pub fn end(&self) -> bool {
        self.ended.set(()).is_ok()
    }

    /// Returns once `state` has the file at `path`, or the whole site.
    pub async fn provide(&self, path: &str, state: &Mutex<State>) {
        let is_lacking = || !self.ended.initialized() && lock(state).files.get(path).is_none();
        if let Some(preview) = self.preview.clone().filter(|_| is_lacking()) {
            let path = path.to_owned();
            let made = tokio::task::spawn_blocking(move || preview.make(&path)).await;
            let mut state = lock(state);
            if let (Ok(Ok(mut files)), false) = (made, self.ended.initialized()) {
                // What has been served stays, since the build is compared with it.
                files.extend(std::mem::take(&mut state.files));
                state.files = files;
            }
        }
        if is_lacking() {
            self.ended.wait().await;
        }
    }
}
