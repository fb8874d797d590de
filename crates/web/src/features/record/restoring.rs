//! Receiving a backup onto the disk, and restoring it.

use std::fs::File;
use std::path::PathBuf;

use axum::body::Bytes;
use futures_util::{Stream, StreamExt};
use roundcall_store::{Backup, Restored, StoreError};
use tokio::io::AsyncWriteExt;

use crate::server::auth::Organiser;
use crate::server::limits::bodies::BACKUP_BYTES;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking, to_the_end};

pub(super) async fn received(app: &App, upload: impl Stream<Item = Result<Bytes, Problem>>) -> Result<File, Problem> {
    let (mut file, mut upload, mut size) =
        (tokio::fs::File::from_std(app.store.database().spool()?), std::pin::pin!(upload), 0);
    let unwritten = |error| StoreError::file("the upload".as_ref(), error);
    while let Some(chunk) = upload.next().await.transpose()? {
        size += chunk.len();
        if size > BACKUP_BYTES {
            return Err(Problem::backup_too_large());
        }
        file.write_all(&chunk).await.map_err(unwritten)?;
    }
    file.flush().await.map_err(unwritten)?;
    Ok(file.into_std().await)
}

pub(super) async fn restore(app: &App, organiser: &Organiser, file: File, replace: bool) -> Result<Restored, Problem> {
    let (app, account, actor) = (app.clone(), organiser.account.clone(), organiser.actor.clone());
    to_the_end(async move {
        let (progress, _turn) = (app.jobs.begin(&account), app.jobs.turn.lock().await);
        let backup = blocking(move || Ok(Backup::uploaded(file)?)).await?;
        Ok(app.store.restore(&account, actor, backup, replace, &progress).await?)
    })
    .await
}

pub(super) async fn of_folder(
    app: &App,
    organiser: &Organiser,
    path: PathBuf,
    replace: bool,
) -> Result<Restored, Problem> {
    let (app, account, actor) = (app.clone(), organiser.account.clone(), organiser.actor.clone());
    to_the_end(async move {
        let (progress, _turn) = (app.jobs.begin(&account), app.jobs.turn.lock().await);
        app.store.restore_folder(&path, actor, replace, &progress).await.map_err(|error| match error {
            StoreError::File { path: at, cause } if at == path => {
                Problem::invalid("folder-unreadable").with("cause", cause)
            }
            other => other.into(),
        })
    })
    .await
}

/// From its latest automatic backup.
pub(super) async fn recover(app: &App, organiser: &Organiser, id: String, replace: bool) -> Result<Restored, Problem> {
    organiser.require_owns(app, &id).await?;
    let (app, actor) = (app.clone(), organiser.actor.clone());
    to_the_end(async move { Ok(app.store.recover(&id, actor, replace).await?) }).await
}
