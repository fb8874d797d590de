//! Why a command failed, and the exit status that says so.

use std::process::ExitCode;

use roundcall_core::Refusal;
use roundcall_store::StoreError;

use crate::output;

pub(crate) const STATUSES: &str =
    "Exit status: 0 done; 1 the answer is no; 2 bad usage or unreadable input; 3 no pairing without a rematch.";

#[derive(Debug)]
pub(crate) enum Failure {
    /// The answer, which has been printed, is no.
    No,
    BadInput(String),
    /// Another server has the data.
    InUse(String),
    RematchNeeded {
        round: u32,
    },
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::No => return ExitCode::FAILURE,
            Self::BadInput(message) | Self::InUse(message) => (2, message),
            Self::RematchNeeded { round } => {
                (3, format!("round {round} cannot be paired without a rematch. End the event, or add --allow-rematch."))
            }
        };
        output::note(&format!("error: {message}"));
        ExitCode::from(status)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::RematchNeeded { round, .. } => Self::RematchNeeded { round },
            other => Self::BadInput(roundcall_views::refusals::explain(other)),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused(refusal) => refusal.into(),
            StoreError::InUse(_) => Self::InUse(error.to_string()),
            other => Self::BadInput(other.to_string()),
        }
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::BadInput(error.to_string())
    }
}
