//! Why a file was refused.

use std::fmt;

use roundcall_core::engine::limits;

/// A refusal, with the line of the text or the row of the spreadsheet where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// Counted from 1.
    pub line: Option<usize>,
    /// In a workbook.
    pub tab: Option<String>,
    pub problem: Problem,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tab.iter().try_for_each(|tab| write!(f, "tab \"{tab}\": "))?;
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.problem),
            None => self.problem.fmt(f),
        }
    }
}

impl std::error::Error for FileError {}

impl FileError {
    /// Unless it names a tab already.
    pub(crate) fn in_tab(self, tab: &Option<String>) -> Self {
        Self { tab: self.tab.or_else(|| tab.clone()), ..self }
    }
}

impl From<Problem> for FileError {
    fn from(problem: Problem) -> Self {
        Self { line: None, tab: None, problem }
    }
}

/// Keeps each problem's code, values and English message in one place, so that they cannot drift apart.
macro_rules! problems {
    ($($code:literal $variant:ident $({ $($field:ident: $type:ty),+ })? => $message:literal,)+) => {
        /// The cause of a refusal. Texts in it come from the file, tidied and cut to a readable length.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Problem {
            $(#[doc = $message] $variant $({ $($field: $type),+ })?,)+
        }

        impl Problem {
            /// Every code, so that a translation can be checked for gaps.
            pub const CODES: &[&str] = &[$($code),+];

            /// A stable name for this kind of problem.
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $code,)+
                }
            }

            /// The values that a translated message can quote, named as the variant's fields are.
            pub fn values(&self) -> Vec<(&'static str, String)> {
                match self {
                    $(Self::$variant $({ $($field),+ })? => vec![$($((stringify!($field), $field.to_string())),+)?],)+
                }
            }
        }

        impl fmt::Display for Problem {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),+ })? => write!(f, $message $($(, $field = $field)+)?),)+
                }
            }
        }
    };
}

problems! {
    // The file as a whole.
    "too-large" TooLarge { megabytes: usize } =>
        "the file holds more than {megabytes} MB: keep only the table, and save it as CSV",
    "not-a-table" NotATable =>
        "this is not a readable CSV, XLSX or ODS file: save it again in one of those formats",
    "other-format" OtherFormat { format: &'static str } =>
        "this is {format}, not a table: export or save it as CSV, XLSX or ODS",
    "old-or-locked-workbook" OldOrLockedWorkbook =>
        "this is an old XLS workbook or one with a password: save it as XLSX or CSV, without a password",
    "other-encoding" OtherEncoding =>
        "the text is not UTF-8: save it as UTF-8, or name its encoding, as with --encoding windows-1250 (in the API, ?encoding=)",
    "broken-encoding" BrokenEncoding =>
        "some characters are damaged or in another encoding than the rest: retype them and save the file as UTF-8",
    "several-tabs" SeveralTabs { tabs: String } =>
        "several tabs could be the one to read ({tabs}): name it with --tab (in the API, ?tab=)",
    "unknown-tab" UnknownTab { value: String, tabs: String } =>
        "there is no tab \"{value}\": choose one of {tabs}",
    "no-rows" NoRows =>
        "there are no rows to read: add at least one",
    "too-many-entrants" TooManyEntrants { limit: usize } =>
        "there are more than {limit} entrants: split the event",

    // Headings and cells.
    "no-player-columns" NoPlayerColumns =>
        "the two players' columns were not found: begin with the headings round,table,player1,player2,result",
    "more-players" MorePlayers { value: String } =>
        "\"{value}\" is a third player's column: for a pod, give the winner's seat or draw as the result; for teams, write each one's name in one cell",
    "no-round-column" NoRoundColumn =>
        "there is no column for the round: add one with the heading \"round\", or a line such as \"Round 1\" above each round",
    "no-result-column" NoResultColumn =>
        "no heading says which column has the result: give it the heading \"result\"",
    "no-name-column" NoNameColumn =>
        "it is not clear which column holds the names: give it the heading \"name\"",
    "repeated-heading" RepeatedHeading { value: String } =>
        "the heading \"{value}\" means the same as an earlier one: remove or rename one of the two columns",
    "unclosed-quote" UnclosedQuote { value: String } =>
        "the quotation mark before \"{value}\" is never closed: close it or remove it",
    "extra-cell" ExtraCell { value: String } =>
        "\"{value}\" lies beyond the last heading: put quotation marks round a name with a comma, or add a heading",
    "formula-error" FormulaError { value: String } =>
        "\"{value}\" is a spreadsheet's error: mend the formula or type the value in",
    "missing-name" MissingName =>
        "the name is missing (in a sheet, that of player1): fill it in or remove the row",
    "name-too-long" NameTooLong { value: String, limit: usize } =>
        "\"{value}\" is longer than {limit} characters: shorten it",

    // Rosters.
    "bad-number" BadNumber { value: String, limit: u32 } =>
        "\"{value}\" is not an entrant's number: use a whole number from 1 to {limit}, or leave it empty",
    "bad-amount" BadAmount { value: String, example: String } =>
        "\"{value}\" is no amount in the event's currency: write it as {example}, or as yes or no",
    "bad-year" BadYear { value: String } =>
        "\"{value}\" has no year of birth: write the year with four digits",
    "repeated-number" RepeatedNumber { number: u32, other_line: usize } =>
        "the number {number} is already taken on line {other_line}: give each entrant their own",

    // Deck lists and card tables.
    "deck-too-long" DeckTooLong { lines: usize, kilobytes: usize } =>
        "a deck list has at most {lines} lines and {kilobytes} KB: keep only the cards",
    "not-a-deck" NotADeck =>
        "this is not a deck list: use plain text, RingsDB's or Deck Log's JSON, or OCTGN's .o8d",
    "broken-json" BrokenJson =>
        "the JSON is cut short, damaged or nested too deeply: copy or download it again",
    "broken-xml" BrokenXml =>
        "the .o8d file is cut short or damaged: save it again",
    "not-a-card-table" NotACardTable =>
        "this is not a card table: use RingsDB's JSON, or a sheet with the headings name, grade, trigger and sentinel",
    "too-many-cards" TooManyCards { limit: usize } =>
        "there are more than {limit} cards: keep the sets that are played",
    "bad-card-value" BadCardValue { value: String, heading: String } =>
        "\"{value}\" does not fit under \"{heading}\": correct it (a day is written like 2027-01-31)",

    // TOM files.
    "not-tom" NotTom =>
        "this is not a save of TOM: choose the file whose name ends in .tdf",
    "is-tom" IsTom =>
        "this is a save of TOM: give it as the results sheet of a Pokémon event, or on that event's desk",
    "broken-tom" BrokenTom =>
        "the TOM file is cut short or damaged: save it again in TOM",
    "tom-value" TomValue { name: String, value: String } =>
        "{name}=\"{value}\" does not fit the rest of the TOM file: save it again in TOM",

    // Rounds and stages.
    "missing-round" MissingRound =>
        "the round is missing: write its number in every row",
    "bad-round" BadRound { value: String, limit: u32 } =>
        "\"{value}\" is not a round: use a whole number from 1 to {limit}",
    "round-gap" RoundGap { round: u32, missing: u32 } =>
        "round {round} is here but round {missing} has no matches: add them, or number the rounds without a gap",
    "playoff-out-of-order" PlayoffOutOfOrder =>
        "this playoff round stands below a later one: put the rounds in order, or number them",
    "only-drops" OnlyDrops { round: u32 } =>
        "round {round} has a drop but no matches: give a drop the last round that was played",
    "open-match" OpenMatch { first: String, second: String, round: u32, later: u32 } =>
        "\"{first}\" against \"{second}\" has no result in round {round}, though round {later} is complete: fill it in",
    "nobody-returns" NobodyReturns { name: String } =>
        "nobody plays twice, not even \"{name}\": spell each name alike in every round, with no points or ranks beside it",
    "two-stages" TwoStages { round: u32, value: String, other: String } =>
        "round {round} is in both \"{other}\" and \"{value}\": give a round one stage",
    "stage-returns" StageReturns { value: String } =>
        "the stage \"{value}\" returns after another: keep its rounds together, or give this stage a new label",
    "stage-after-playoff" StageAfterPlayoff { value: String } =>
        "the stage \"{value}\" follows the playoff: label every round from there on \"playoff\"",

    // Players and results.
    "plays-self" PlaysSelf { name: String } =>
        "\"{name}\" is on both sides of the table: correct one of the names",
    "twice-in-round" TwiceInRound { name: String, round: u32, other_line: usize } =>
        "\"{name}\" is already in round {round} on line {other_line}: correct the name or the round",
    "result-after-drop" ResultAfterDrop { name: String, round: u32, other_line: usize } =>
        "\"{name}\" dropped after round {round} on line {other_line}: remove the drop or this row",
    "names-differ-by-case" NamesDifferByCase { name: String, other: String, other_line: usize } =>
        "\"{name}\" differs only by case or apostrophe from \"{other}\" on line {other_line}: spell one person one way",
    "unknown-result" UnknownResult { value: String } =>
        "\"{value}\" is not a result: use win, loss, draw, double-loss, modified-loss, bye, drop, or games such as 2-1",
    "unknown-pod-result" UnknownPodResult { value: String } =>
        "\"{value}\" is not this pod's result: use the winner's seat number or name, or draw",
    "bad-eliminated" BadEliminated { value: String } =>
        "\"{value}\" does not say who was eliminated: list seats of this pod, such as 1 3, and leave at least two in a draw",
    "unknown-winner" UnknownWinner { value: String } =>
        "the winner \"{value}\" is neither of the two players: spell the name as it stands in their column",
    "results-differ" ResultsDiffer { value: String, other: String } =>
        "\"{value}\" and \"{other}\" do not agree on who won: correct one of them",
    "result-is-date" ResultIsDate { value: String } =>
        "\"{value}\" is a score that a spreadsheet made into a date or time: format the column as text and retype it",
    "bad-place" BadPlace { value: String } => "\"{value}\" is no place: write a number such as 3, or DQ",
    "bad-day" BadDay { value: String } => "\"{value}\" is no day: write it as 2027-03-31",
    "bad-yes-or-no" BadYesOrNo { value: String } => "\"{value}\" is neither yes nor no",
    "needs-opponent" NeedsOpponent { value: String } =>
        "\"{value}\" needs two players: fill in player2, or use bye, loss or drop",
    "needs-no-opponent" NeedsNoOpponent { value: String, name: String } =>
        "\"{value}\" is for one player, but player2 is \"{name}\": give it a row of its own with player2 empty",
    "alone-without-result" AloneWithoutResult { name: String } =>
        "\"{name}\" has no opponent and no result: fill in player2, or write bye, loss or drop",
}

impl Problem {
    pub(crate) const TOO_LARGE: Self = Self::TooLarge { megabytes: limits::UPLOAD_BYTES >> 20 };

    pub(crate) const TOO_LONG_A_DECK: Self =
        Self::DeckTooLong { lines: limits::DECK_LINES, kilobytes: limits::DECK_BYTES >> 10 };

    /// Whether a person can answer it by choosing an encoding or a tab.
    pub fn is_a_question(&self) -> bool {
        matches!(self, Self::OtherEncoding | Self::SeveralTabs { .. })
    }

    pub(crate) fn at(self, line: usize) -> FileError {
        FileError { line: Some(line), tab: None, problem: self }
    }
}

/// A cell's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const CHARS: usize = 40;
    match text.char_indices().nth(CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
