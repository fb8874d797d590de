//! Keeps the laptop from falling asleep by itself while an event is being played.

use std::sync::mpsc;
use std::time::Duration;

use roundcall_store::{Database, clock};

const LOOK_EVERY: Duration = Duration::from_secs(10);

fn request() -> Option<keepawake::KeepAwake> {
    let mut request = keepawake::Builder::default();
    // Many Windows laptops sleep as soon as their screen is off.
    request.idle(true).display(cfg!(windows)).app_name("Roundcall").reason("An event is being played");
    request.create().inspect_err(|error| tracing::warn!("cannot keep this computer awake: {error}")).ok()
}

pub(crate) async fn keep(database: Database) {
    let (tell, told) = mpsc::channel::<bool>();
    // On Windows the request belongs to the thread that made it.
    std::thread::spawn(move || {
        let mut held = None;
        for is_played in told {
            held = is_played.then(|| held.take().unwrap_or_else(request));
        }
    });
    loop {
        if let Ok(is_played) = clock::is_any_played(&database).await {
            let _ = tell.send(is_played);
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}
