//! The time that rounds and races run by. It counts the time that passes, asleep too, whatever the system's clock is set to.
//!
//! When the system's clock jumps, this one goes on as it was. It joins the system's again once no event is under way.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use crate::archive::folder::Folder;
use crate::memory::Memory;
use crate::{Database, StoreError};

/// In the data folder, while the two clocks are apart. It holds this one's lead in milliseconds, for the next start.
const LEAD: &str = "clock-lead.txt";
const CLOSE_ENOUGH: SignedDuration = SignedDuration::from_millis(500);
const LOOK_EVERY: Duration = Duration::from_millis(500);
/// An event in which nothing has happened for so long is under way no more.
const ABANDONED: SignedDuration = SignedDuration::from_hours(12);

/// Longer than any round.
const LATELY: SignedDuration = SignedDuration::from_hours(4);

/// The time when it was last set, and the uptime then.
static SET: LazyLock<RwLock<(Timestamp, Duration)>> = LazyLock::new(|| RwLock::new((Timestamp::now(), uptime())));

/// The standard library's `Instant` stands still in sleep on Linux and macOS.
#[cfg(unix)]
fn uptime() -> Duration {
    use nix::time::ClockId;
    #[cfg(target_os = "linux")]
    let with_sleep = ClockId::CLOCK_BOOTTIME;
    #[cfg(not(target_os = "linux"))]
    let with_sleep = ClockId::CLOCK_MONOTONIC;
    with_sleep.now().map(Duration::from).unwrap_or_default()
}

#[cfg(not(unix))]
fn uptime() -> Duration {
    static FIRST: LazyLock<std::time::Instant> = LazyLock::new(std::time::Instant::now);
    FIRST.elapsed()
}

pub fn now() -> Timestamp {
    let (time, then) = *SET.read().unwrap_or_else(PoisonError::into_inner);
    time.checked_add(uptime().saturating_sub(then)).unwrap_or(time)
}

/// What the system's clock shows at that instant of this one.
pub fn on_the_wall(instant: Timestamp) -> Timestamp {
    lead().and_then(|lead| instant.checked_sub(lead).ok()).unwrap_or(instant)
}

fn set(time: Timestamp) {
    *SET.write().unwrap_or_else(PoisonError::into_inner) = (time, uptime());
}

fn lead() -> Option<SignedDuration> {
    Some(now().duration_since(Timestamp::now())).filter(|lead| lead.abs() > CLOSE_ENOUGH)
}

/// By this clock, the last change to any event that has begun and is not closed.
async fn last_played(database: &Database) -> Result<Option<Timestamp>, StoreError> {
    let latest =
        sqlx::query_scalar("SELECT played_at FROM tournaments WHERE played_at <> 0 ORDER BY played_at DESC LIMIT 1");
    let latest = latest.fetch_optional(&mut database.pool.acquire().await?).await?;
    Ok(latest.and_then(|latest| Timestamp::from_microsecond(latest).ok()))
}

/// Whether an event that has begun and is not closed has changed lately.
pub async fn is_any_played(database: &Database) -> Result<bool, StoreError> {
    Ok(last_played(database).await?.is_some_and(|played| now().duration_since(played) < LATELY))
}

/// As far from the system's clock as when the server stopped, and never before what has happened in such an event.
pub(crate) async fn resume(database: &Database) -> Result<(), StoreError> {
    let noted = database.noted(LEAD).and_then(|lead| lead.trim().parse().ok());
    noted
        .and_then(|lead| Timestamp::now().checked_add(SignedDuration::from_millis(lead)).ok())
        .into_iter()
        .for_each(set);
    last_played(database).await?.filter(|&played| played > now()).into_iter().for_each(set);
    Ok(())
}

async fn rejoin(memory: &Memory) -> Result<(), StoreError> {
    let database = &memory.database;
    let Ok(_no_commands) = memory.archive.deciding.try_write() else { return Ok(()) };
    match last_played(database).await? {
        Some(played) if now().duration_since(played) < ABANDONED => return Ok(()),
        Some(abandoned) => {
            let forget = sqlx::query("UPDATE tournaments SET played_at = 0 WHERE played_at <> 0 AND played_at <= $1");
            forget.bind(abandoned.as_microsecond()).execute(&mut database.pool.acquire().await?).await?;
        }
        None => {}
    }
    set(Timestamp::now());
    Ok(())
}

pub(crate) async fn keep(memory: Arc<Memory>) {
    let (path, mut noted) = (memory.database.folder.join(LEAD), None);
    loop {
        if lead().is_some() && !memory.database.is_away() {
            // Nothing is lost by staying apart for longer.
            let _ = rejoin(&memory).await;
        }
        let (lead, folder) = (lead().unwrap_or_default(), Folder(memory.database.folder.clone()));
        if noted.is_none_or(|noted: SignedDuration| (lead - noted).abs() > CLOSE_ENOUGH) {
            let path = path.clone();
            let note = move || match lead.as_millis() {
                0 => std::fs::remove_file(&path).is_ok() || !path.exists(),
                lead => std::fs::create_dir_all(&folder.0).is_ok() && folder.note(LEAD, &format!("{lead}\n")).is_ok(),
            };
            noted = tokio::task::spawn_blocking(note).await.is_ok_and(|done| done).then_some(lead);
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}
