//! A file that was sent with a form or to the API, and what has been said about how to read it.

use roundcall_core::engine::limits;
use roundcall_files::{Encoding, File, LeftOut};
use roundcall_views::language::Language;
use roundcall_views::refusals::left_out;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::fields::Fields;
use crate::server::problem::Problem;

/// A file that is asked about travels back with each answer, in hexadecimal, and a form may have two.
const MOST_KEPT_BYTES: usize = limits::UPLOAD_BYTES / 4;
const LEFT_OUT_SHOWN: usize = 20;

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct FileChoices {
    /// Of a text that is not UTF-8 and has no byte-order mark, such as `windows-1250`.
    encoding: Option<String>,
    /// Of a workbook in which several would fit.
    tab: Option<String>,
}

impl FileChoices {
    pub(crate) fn file<'a>(&'a self, bytes: &'a [u8]) -> Result<File<'a>, Problem> {
        let encoding = self.encoding.as_deref().map(str::parse::<Encoding>).transpose().map_err(Problem::malformed)?;
        Ok(File { bytes, encoding, tab: self.tab.as_deref() })
    }
}

/// A line of the file that nothing was made of.
#[derive(Serialize, ToSchema)]
pub(crate) struct LeftOutDocument {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    tab: Option<String>,
    text: String,
    /// `note`, `total`, `refunded`, `unconfirmed`, `duplicate`, `namesake`, `registered`, `omitted`; `column` for one that
    /// is not used; or `as-bye` and `as-qualifying` for a line that was read, and may have meant something else.
    why: &'static str,
}

impl LeftOutDocument {
    pub(crate) fn all(lines: Vec<LeftOut>) -> Vec<Self> {
        lines.into_iter().map(|LeftOut { line, tab, text, why }| Self { line, tab, text, why: why.into() }).collect()
    }
}

/// For a page.
pub(crate) fn worded(lines: &[LeftOut], language: Language) -> Vec<String> {
    let more = lines.len().checked_sub(LEFT_OUT_SHOWN).filter(|&more| more > 0);
    let shown = lines.iter().take(LEFT_OUT_SHOWN).map(|one| left_out(one, language));
    shown.chain(more.map(|count| language.t("left-out-more").with("count", count).to_string())).collect()
}

pub(crate) struct Upload {
    name: &'static str,
    bytes: Vec<u8>,
    choices: FileChoices,
}

/// What a form shows to keep a file, and to ask for its encoding or its tab.
pub(crate) struct Questions {
    pub(crate) name: &'static str,
    pub(crate) kept: String,
    /// Each encoding, some names as it reads them, and whether it is chosen.
    pub(crate) readings: Vec<(&'static str, String, bool)>,
    pub(crate) tabs: Vec<(String, bool)>,
}

impl Upload {
    /// The file in the field of that name, or else the one that the form has kept. Earlier answers are about the latter.
    pub(crate) fn of(fields: &Fields, name: &'static str) -> Option<Self> {
        let part = |part: &str| fields.file(&format!("{name}_{part}"));
        let answer = |question| part(question).map(|answer| String::from_utf8_lossy(answer).into_owned());
        Some(match fields.file(name) {
            Some(fresh) => Self { name, bytes: fresh.into(), choices: FileChoices::default() },
            None => {
                let choices = FileChoices { encoding: answer("encoding"), tab: answer("tab") };
                Self { name, bytes: hex::decode(part("kept")?).ok()?, choices }
            }
        })
    }

    pub(crate) fn or_empty(fields: &Fields, name: &'static str) -> Self {
        Self::of(fields, name).unwrap_or(Self { name, bytes: vec![], choices: FileChoices::default() })
    }

    pub(crate) fn file(&self) -> Result<File<'_>, Problem> {
        self.choices.file(&self.bytes)
    }

    /// As a form keeps it.
    pub(crate) fn kept(&self) -> Result<String, Problem> {
        let fits = self.bytes.len() <= MOST_KEPT_BYTES;
        fits.then(|| hex::encode(&self.bytes)).ok_or_else(|| Problem::too_large(MOST_KEPT_BYTES))
    }

    /// `tab` is the one that was read.
    pub(crate) fn questions(&self, tab: Option<&str>) -> Result<Questions, Problem> {
        let kept = self.kept()?;
        let (file, tab) = (File::new(&self.bytes), tab.or(self.choices.tab.as_deref()));
        let reading = |(label, names)| (label, names, self.choices.encoding.as_deref() == Some(label));
        let tabs = Some(file.tabs()).filter(|tabs| tabs.len() > 1).unwrap_or_default();
        Ok(Questions {
            name: self.name,
            kept,
            readings: file.readings().into_iter().map(reading).collect(),
            tabs: tabs.into_iter().map(|name| (name.clone(), Some(&*name) == tab)).collect(),
        })
    }

    /// The questions that would get past that problem. Any other problem stands.
    pub(crate) fn questions_for(&self, problem: Problem) -> Result<Questions, Problem> {
        let questions = problem.of_file().filter(|cause| cause.is_a_question()).and_then(|_| self.questions(None).ok());
        questions.filter(Questions::asks).ok_or(problem)
    }
}

impl Questions {
    fn asks(&self) -> bool {
        !self.readings.is_empty() || !self.tabs.is_empty()
    }

    /// A problem in words, unless these questions say it better.
    pub(crate) fn about(&self, problem: &Problem, language: Language) -> Option<String> {
        match problem.of_file() {
            Some(roundcall_files::Problem::OtherEncoding) if !self.readings.is_empty() => None,
            Some(roundcall_files::Problem::SeveralTabs { .. }) => Some(language.t("tab-needed").to_string()),
            _ => Some(problem.message(language)),
        }
    }
}
