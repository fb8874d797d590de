//! Saying how far a long job has come.

use std::time::Duration;

use roundcall_store::Progress;

use crate::output;

const EVERY: Duration = Duration::from_secs(1);

/// A line a second, so a short job says nothing.
pub(crate) async fn shown<T>(progress: &Progress, work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        match (tokio::time::timeout(EVERY, &mut work).await, progress.now()) {
            (Ok(outcome), _) => return outcome,
            (Err(_), (done, all)) if all > 0 => output::note(&format!("{done} of {all}")),
            (Err(_), _) => {}
        }
    }
}
