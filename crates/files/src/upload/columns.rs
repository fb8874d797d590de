//! What each column of an uploaded roster probably holds, by its heading.

use serde::{Deserialize, Serialize};

use crate::headings::key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Use {
    Ignore,
    Name,
    FirstName,
    LastName,
    /// Shown in place of the name, which is kept for officials.
    Nickname,
    /// Kept for officials, where the name is a nickname.
    RealName,
    /// Rows with the same one make a team, or the row is a team of its `Member`s.
    Team,
    /// One member, or several in a list.
    Member,
    Representative,
    Number,
    Nation,
    Contact,
    /// Says whether a ticket was refunded.
    Status,
}

impl Use {
    pub const ALL: [Self; 13] = [
        Self::Ignore,
        Self::Name,
        Self::FirstName,
        Self::LastName,
        Self::Nickname,
        Self::RealName,
        Self::Team,
        Self::Member,
        Self::Representative,
        Self::Number,
        Self::Nation,
        Self::Contact,
        Self::Status,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Forms ask questions, so a heading need only contain one of these. The first rule that fits decides.
#[rustfmt::skip]
const RULES: &[(Use, &[&str])] = &[
    (Use::Contact, &["email", "emel", "phone", "telefon", "mobile", "whatsapp", "contact", "kontakt"]),
    (Use::Status, &["status", "refund", "zwrot", "cancelled", "canceled", "ordertype"]),
    (Use::Ignore, &["event", "ticket", "order", "buyer", "purchaser", "billing", "company", "venue", "organi", "deckname", "username", "nazwauzytkownika", "namapengguna", "parent", "guardian", "timestamp", "wydarzeni", "nazwatalii", "namadek"]),
    (Use::Representative, &["representative", "reprezentant", "wakil"]),
    (Use::Nation, &["nation", "nacja", "narod", "negara"]),
    (Use::Nickname, &["nick", "pseudonim", "ksywka", "samaran", "panggilan"]),
    (Use::RealName, &["realname"]),
    (Use::Member, &["member", "sklad", "czlonk", "ahli"]),
    (Use::Team, &["team", "druzyn", "zespol", "pasukan"]),
    (Use::Name, &["fullname", "imieinazwisko", "nazwiskoiimie", "namapenuh", "firstandlast", "nameandsurname"]),
    (Use::FirstName, &["firstname", "givenname", "forename", "imie", "namapertama", "namadepan"]),
    (Use::LastName, &["lastname", "surname", "familyname", "nazwisko", "namaakhir", "namakeluarga"]),
    (Use::Name, &["name", "nama", "nazwa"]),
];
#[rustfmt::skip]
const PEOPLE: &[&str] = &["player", "players", "entrant", "participant", "attendee", "gracz", "gracze", "zawodnik", "zawodnicy", "uczestnik", "pemain", "peserta"];
const NUMBERS: &[&str] =
    &["number", "playernumber", "playerno", "teamnumber", "teamno", "numer", "nr", "no", "lp", "bil", "nombor"];

const LISTS: &[&str] = &["players", "gracze", "zawodnicy"];

/// The 2 of "Player 2", which holds one person.
pub(super) fn number_in(heading: &str) -> Option<u32> {
    key(heading).matches(|c: char| c.is_ascii_digit()).collect::<String>().parse().ok()
}

fn of_heading(heading: &str) -> Use {
    // The word has "name" inside it.
    let key = key(heading).replace("tournament", "");
    let is_seat = number_in(heading).is_some() && PEOPLE.iter().any(|word| key.contains(word));
    match RULES.iter().find(|(_, words)| words.iter().any(|word| key.contains(word))) {
        _ if NUMBERS.contains(&key.as_str()) => Use::Number,
        Some((Use::Name, _)) if is_seat => Use::Member,
        None if is_seat && PEOPLE.contains(&key.trim_end_matches(|c: char| c.is_ascii_digit())) => Use::Member,
        _ if PEOPLE.contains(&key.as_str()) => Use::Name,
        Some((Use::Nation, _))
            if key.contains("nationality") || key.contains("donation") || key.contains("warganegara") =>
        {
            Use::Ignore
        }
        Some(&(found, _)) => found,
        None => Use::Ignore,
    }
}

/// None unless some heading is of a name.
pub(super) fn guess(headings: &[String], teams: bool) -> Option<Vec<Use>> {
    let mut uses: Vec<Use> = Vec::new();
    for found in headings.iter().map(|heading| of_heading(heading)) {
        let repeats = uses.contains(&found) && !matches!(found, Use::Member | Use::Status);
        let for_teams = matches!(found, Use::Team | Use::Member | Use::Representative);
        uses.push(if repeats || for_teams && !teams { Use::Ignore } else { found });
    }
    let has = |wanted| uses.contains(&wanted);
    let is_list = |(&found, heading): (&Use, &String)| found == Use::Name && LISTS.contains(&key(heading).as_str());
    let swaps: &[(Use, Use)] = match (has(Use::Name), has(Use::FirstName), has(Use::LastName)) {
        _ if has(Use::Team) && uses.iter().zip(headings).any(is_list) => {
            if has(Use::Member) {
                &[(Use::Name, Use::Ignore)]
            } else {
                &[(Use::Name, Use::Member)]
            }
        }
        (true, false, true) => &[(Use::Name, Use::FirstName)],
        (true, true, true) => &[(Use::Name, Use::Ignore)],
        (true, ..) if teams && has(Use::Member) && !has(Use::Team) => &[(Use::Name, Use::Team)],
        (false, false, false) if !has(Use::Team) => &[(Use::Nickname, Use::Name), (Use::RealName, Use::Name)],
        _ => &[],
    };
    if let Some((place, to)) =
        swaps.iter().find_map(|&(from, to)| Some((uses.iter().position(|&found| found == from)?, to)))
    {
        uses[place] = to;
    }
    uses.iter().any(|found| matches!(found, Use::Name | Use::FirstName | Use::LastName | Use::Team)).then_some(uses)
}
