//! The only way to send SQL, so that every step has a deadline.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, Either, Execute, Executor, SqlStr};
use tokio::sync::OwnedMutexGuard;

use super::health::{Health, LONG_STEP, STEP, outage};
use crate::StoreError;

type Answers<'a> = BoxStream<'a, sqlx::Result<Either<AnyQueryResult, AnyRow>>>;

#[derive(Clone)]
pub(crate) struct Pool {
    pub(super) connections: AnyPool,
    pub(crate) health: Arc<Health>,
}

impl Pool {
    pub(crate) async fn acquire(&self) -> sqlx::Result<Connection> {
        let pooled = self.health.within(STEP, self.connections.acquire()).await?;
        let pooled = Some(pooled.map_err(|error| self.health.explained(error))?);
        let steps = Steps { health: Arc::clone(&self.health), patience: STEP, is_midway: false };
        Ok(Connection { pooled, steps, in_transaction: false, turn: None })
    }

    pub(crate) async fn begin(&self, statement: &'static str) -> sqlx::Result<Connection> {
        let mut connection = self.acquire().await?;
        connection.in_transaction = true;
        sqlx::raw_sql(statement).execute(&mut connection).await?;
        Ok(connection)
    }
}

struct Steps {
    health: Arc<Health>,
    patience: Duration,
    /// A step was given up, and its answer may yet come.
    is_midway: bool,
}

impl Steps {
    async fn take<T>(&mut self, step: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
        if std::mem::replace(&mut self.is_midway, true) {
            return Err(outage());
        }
        let done = self.health.within(self.patience, step).await;
        self.is_midway = done.is_err();
        done.flatten().map_err(|error| {
            self.health.in_doubt.store(true, Ordering::Relaxed);
            self.health.explained(error)
        })
    }
}

/// Its transaction is rolled back unless it is committed.
pub(crate) struct Connection {
    /// None only while it is dropped.
    pooled: Option<PoolConnection<Any>>,
    steps: Steps,
    in_transaction: bool,
    pub(super) turn: Option<OwnedMutexGuard<()>>,
}

impl Connection {
    /// For statements over whole tables.
    pub(crate) fn be_patient(&mut self) {
        self.steps.patience = LONG_STEP;
    }

    /// After an error, it may have been committed all the same.
    pub(crate) async fn commit(mut self) -> Result<(), StoreError> {
        sqlx::raw_sql("COMMIT").execute(&mut self).await?;
        self.in_transaction = false;
        Ok(())
    }

    fn parts(&mut self) -> sqlx::Result<(&mut PoolConnection<Any>, &mut Steps)> {
        Ok((self.pooled.as_mut().ok_or(sqlx::Error::PoolClosed)?, &mut self.steps))
    }
}

/// The pool by itself would wait for ever on one that has gone silent, and so run out of them.
impl Drop for Connection {
    fn drop(&mut self) {
        let (Some(mut pooled), turn) = (self.pooled.take(), self.turn.take()) else { return };
        if self.steps.is_midway {
            return drop(pooled.detach());
        }
        let (health, in_transaction) = (Arc::clone(&self.steps.health), self.in_transaction);
        let turn = turn.filter(|_| in_transaction);
        tokio::spawn(async move {
            // SQLite refuses this where an error has rolled it back already.
            if in_transaction && health.within(STEP, sqlx::raw_sql("ROLLBACK").execute(&mut *pooled)).await.is_err() {
                return drop(pooled.detach());
            }
            drop(turn);
            let _ = health.within(STEP, pooled.return_to_pool()).await;
        });
    }
}

impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(self, query: E) -> Answers<'e>
    where
        'c: 'e,
    {
        let next = |(mut answers, steps): (Answers<'e>, &'e mut Steps)| async move {
            Ok(steps.take(answers.try_next()).await?.map(|answer| (answer, (answers, steps))))
        };
        let all = self.parts().map(|(pooled, steps)| stream::try_unfold((pooled.fetch_many(query), steps), next));
        std::future::ready(all).try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        let step = self.parts().map(|(pooled, steps)| steps.take(pooled.fetch_optional(query)));
        async { step?.await }.boxed()
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        let step = self.parts().map(|(pooled, steps)| steps.take(pooled.prepare_with(sql, types)));
        async { step?.await }.boxed()
    }
}

impl std::fmt::Debug for Connection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Connection({})", self.steps.health.place)
    }
}
