//! The runtime that a command works in, and what it logs.

use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::fmt::MakeWriter;
use tracing_subscriber::prelude::*;

use crate::failure::Outcome;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum LogFormat {
    #[default]
    Text,
    Json,
}

#[derive(Default, clap::Args)]
pub(crate) struct Logging {
    /// What goes to standard error: error, warn, or info for a line a request [default: warn]
    #[arg(long, value_name = "LEVEL")]
    log_level: Option<LevelFilter>,
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    log_format: LogFormat,
}

impl Logging {
    pub(crate) fn block_on(&self, work: impl Future<Output = Outcome>) -> Outcome {
        self.write_to(std::io::stderr);
        tokio::runtime::Runtime::new()?.block_on(work)
    }

    pub(crate) fn write_to(&self, writer: impl for<'a> MakeWriter<'a> + Send + Sync + 'static) {
        let level = self.log_level.unwrap_or(LevelFilter::WARN);
        // What libraries say at lower levels may quote a request.
        let ours = Targets::new().with_default(level.min(LevelFilter::WARN)).with_target("roundcall", level);
        // Its warnings quote what it cannot read in the database's address or in .pgpass, passwords too.
        let ours = ours.with_target("sqlx_postgres::options", LevelFilter::OFF);
        let (logs, lines) = (
            tracing_subscriber::registry().with(ours),
            tracing_subscriber::fmt::layer().with_writer(writer).log_internal_errors(false),
        );
        match self.log_format {
            LogFormat::Text => logs.with(lines).init(),
            LogFormat::Json => logs.with(lines.json().flatten_event(true)).init(),
        }
    }
}

pub(crate) fn block_on(work: impl Future<Output = Outcome>) -> Outcome {
    Logging::default().block_on(work)
}
