//! What one heading of a roster means, whether a person typed it, a form asked it or a program named it.

use roundcall_core::entrants::names;

use super::Use;
use crate::table::key;

/// Whose name a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Whose {
    Own,
    Captain,
    Partner,
    Seat(u32),
    /// Everyone's, in one cell.
    List,
}

/// Of several columns for one thing, the surest is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sureness {
    /// The buyer's, who may not be the one who plays.
    LastResort,
    /// The word is somewhere in it, as in "Display name".
    Loose,
    /// It could also be somebody's name, as "Player" could.
    Vague,
    Plain,
    /// It says that it is of the one who comes, where a plain name beside it may be the buyer's.
    Attendee,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Meaning {
    /// A person's whole name is a `Name`, whoever they are.
    pub(super) used: Use,
    pub(super) whose: Whose,
    pub(super) sureness: Sureness,
}

// All of these are spelled as `key` gives them, and where one contains another the longer comes first.
#[rustfmt::skip]
const EXACT: &[(Use, Sureness, &[&str])] = &[
    (Use::Number, Sureness::Plain, &[
        "number", "playernumber", "playerno", "teamnumber", "teamno", "entrantnumber", "startnumber",
        "numer", "numergracza", "nrgracza", "numerdruzyny", "nrdruzyny", "numerstartowy", "nombor",
    ]),
    (Use::Number, Sureness::Vague, &["nr", "no", "num", "nopemain", "nopasukan"]),
    (Use::Number, Sureness::Loose, &["lp", "bil"]),
    (Use::Team, Sureness::Plain, &["teamname", "nameofteam", "nazwadruzyny", "nazwazespolu", "namapasukan"]),
    (Use::Team, Sureness::Vague, &["team", "teams", "druzyna", "druzyny", "zespol", "zespoly", "pasukan"]),
    (Use::Nation, Sureness::Plain, &["nation", "nacja", "narod", "negara"]),
    (Use::Born, Sureness::Plain, &["born", "dob", "yob", "rocznik"]),
    (Use::Division, Sureness::Plain, &["division", "agedivision", "agegroup", "dywizja", "kategoriawiekowa", "kategoriumur"]),
    (Use::Nickname, Sureness::Vague, &["nick", "alias", "handle", "gamertag"]),
    (Use::Contact, Sureness::Plain, &["contact", "email", "emailaddress", "mail", "emel", "tel"]),
    (Use::Status, Sureness::Plain, &["rsvp", "attending", "going", "confirmed", "approved"]),
];

/// A heading need only contain one of these. The first rule that fits decides.
#[rustfmt::skip]
const CONTAINED: &[(Use, &[&str])] = &[
    (Use::Ignore, &["policy", "deadline", "until", "agree", "accept", "consent", "regulamin", "emergency", "parent", "guardian"]),
    (Use::Born, &["birth", "urodzen", "lahir"]),
    (Use::DeckCode, &["deckcode", "decklog", "deckid", "kodtalii", "koddek"]),
    (Use::PlayerId, &[
        "playerid", "playersid", "bushiroadid", "naviid", "navinumber", "popid", "pokemonid", "dcinumber", "konamiid", "bandaiid",
        "tcgid", "gemid", "idgracza", "identyfikatorgracza", "idpemain",
    ]),
    (Use::Contact, &["email", "emel", "phone", "telefon", "mobile", "whatsapp", "contact", "kontakt"]),
    (Use::Status, &["status", "refund", "zwrot", "cancel", "anulow", "ordertype", "withdr", "noshow", "rezygn", "wycofa"]),
    (Use::Status, super::status::WAITING),
    (Use::Ignore, &[
        "event", "ticket", "order", "company", "venue", "organi", "deck", "username", "timestamp", "phase", "format",
        "shop", "store", "club", "school", "product", "item", "file", "national", "onation", "ination", "anation",
        "nazwauzytkownika", "wydarzeni", "tali", "klub", "sklep", "narodowo", "namapengguna", "namadek", "warganegara",
    ]),
    (Use::Representative, &["representative", "reprezentant", "wakil"]),
    (Use::Nation, &["nation", "nacj", "negara"]),
    (Use::Nickname, &["nickname", "pseudonim", "ksywka", "samaran", "panggilan"]),
    (Use::RealName, &["realname"]),
];

#[rustfmt::skip]
const PEOPLE: &[(Whose, &[&str])] = &[
    (Whose::Partner, &["cocaptain", "vicecaptain"]),
    (Whose::Captain, &["teamcaptain", "captain", "teamleader", "leader", "lider", "kapitana", "kapitan", "ketuapasukan", "ketua"]),
    (Whose::List, &[
        "otherteammembers", "othermembers", "teammembers", "teammates", "teamplayers", "members", "players", "czlonkowie",
        "skladdruzyny", "skladzespolu", "sklad", "gracze", "zawodnicy", "ahlipasukan", "ahli",
    ]),
    (Whose::Partner, &["teampartner", "partnera", "partnerki", "partner", "teammate", "teammember", "rakansepasukan", "rakan", "pasangan"]),
    (Whose::Own, &[
        "player", "member", "attendee", "participant", "entrant", "competitor", "fighter", "guest", "gracza", "gracz",
        "zawodnika", "zawodnik", "uczestnika", "uczestnicy", "uczestnik", "czlonka", "czlonek", "pemain", "peserta",
    ]),
];
const BUYERS: [&str; 5] = ["buyer", "purchaser", "billing", "shipping", "customer"];
const ASKING: [&str; 8] = ["please", "enter", "whatis", "whats", "your", "the", "podaj", "twoje"];
#[rustfmt::skip]
const ORDINALS: [&[&str]; 4] = [
    &["first", "one", "a", "pierwszy", "pertama"], &["second", "two", "b", "drugi", "kedua"],
    &["third", "three", "c", "trzeci", "ketiga"], &["fourth", "four", "d", "czwarty", "keempat"],
];

#[rustfmt::skip]
const PARTS: &[(Use, &[&str])] = &[
    (Use::Name, &[
        "fullname", "firstandlastname", "firstnameandlastname", "firstandlast", "firstlastname", "nameandsurname", "namesurname",
        "imieinazwisko", "imienazwisko", "nazwiskoiimie", "nazwiskoimie", "namapenuh",
    ]),
    (Use::FirstName, &["firstname", "givenname", "forename", "fname", "first", "given", "imie", "namapertama", "namadepan"]),
    (Use::LastName, &["lastname", "surname", "familyname", "lname", "last", "family", "nazwisko", "namaakhir", "namakeluarga"]),
    (Use::Name, &["name", "names", "nama", "nazwa"]),
];

fn seat_among(words: &[&str]) -> Option<u32> {
    let digit = |word: &&str| word.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']).parse().ok();
    words
        .iter()
        .find_map(|word| digit(word).or((1..).zip(ORDINALS).find(|(_, all)| all.contains(word)).map(|(seat, _)| seat)))
}

/// Such as "Partner's name", "Second player" or "TeamPlayers1FirstName".
fn of_person(key: &str) -> Option<Meaning> {
    let key = ASKING.iter().fold(key, |key, word| key.strip_prefix(word).unwrap_or(key));
    let named =
        PEOPLE.iter().find_map(|&(whose, words)| Some((whose, words.iter().find_map(|word| key.split_once(word))?)));
    let (whose, (before, after)) = named.unwrap_or((Whose::Own, ("", key)));
    let before = before.strip_suffix("ofyour").or(before.strip_suffix("of")).unwrap_or(before);
    let rest: String = before.chars().chain(after.chars()).filter(|c| !c.is_ascii_digit()).collect();
    let part = |rest: &str| PARTS.iter().find(|(_, words)| words.contains(&rest)).map(|&(used, _)| used);
    // What is left without the word for a person may be an ordinal, or the "s" of a possessive.
    let ordinal =
        ORDINALS.iter().flat_map(|words| *words).chain(&["st", "nd", "rd", "th", "s"]).filter(|_| named.is_some());
    let readings = ordinal.filter_map(|word| Some((*word, rest.strip_prefix(word).or(rest.strip_suffix(word))?)));
    let whole = [("", rest.trim_end_matches("anda"))].into_iter();
    let is_ordinal_first = named.is_some() && seat_among(&[before]).is_some();
    let (ordinal, used, sureness) =
        whole.filter(|_| !is_ordinal_first).chain(readings).find_map(|(ordinal, rest)| {
            let bare = (named.is_some() && rest.is_empty()).then_some((ordinal, Use::Name, Sureness::Vague));
            bare.or(part(rest).map(|used| (ordinal, used, Sureness::Plain)))
        })?;
    let digits: String = key.matches(|c: char| c.is_ascii_digit()).collect();
    let whose = match (whose, seat_among(&[&digits, ordinal])) {
        (Whose::Own | Whose::List, Some(seat)) => Whose::Seat(seat),
        (whose, _) => whose,
    };
    let sureness = match () {
        () if ["attendee", "participant"].iter().any(|word| key.contains(word)) && whose == Whose::Own => {
            Sureness::Attendee
        }
        () if ["first", "last", "given", "family"].contains(&key) => Sureness::Vague,
        () => sureness,
    };
    Some(Meaning { used, whose, sureness })
}

/// A question with the word for a name in it. In "Kamal Namazie" there is none.
fn loosely(heading: &str, key: &str) -> Option<Meaning> {
    let folded = names::fold(heading);
    let words: Vec<&str> = folded.split(|c: char| !c.is_alphanumeric()).collect();
    let has_name = |word: &&str| ["name", "names", "nama", "nazwa", "imie", "nazwisko", "surname"].contains(word);
    if !words.iter().any(has_name) && !key.ends_with("name") {
        return None;
    }
    let person = PEOPLE.iter().find(|(_, words)| words.iter().any(|word| key.contains(word))).map(|&(whose, _)| whose);
    // "If a friend told you, what is their name?" is about someone who does not play.
    let is_anothers = |word: &&str| ["their", "friend", "referral", "referrer", "referred"].contains(word);
    if person.is_none() && words.iter().any(is_anothers) {
        return None;
    }
    let is_team = person.is_none() && ["team", "druzyn", "zespol", "pasukan"].iter().any(|word| key.contains(word));
    let is_part = |word: &&str| word.len() > 5 && key.contains(word) || *word == "imie" && words.contains(word);
    let part = PARTS.iter().find(|(_, words)| words.iter().any(is_part)).map_or(Use::Name, |&(used, _)| used);
    let digits: String = key.matches(|c: char| c.is_ascii_digit()).collect();
    let seat = digits.parse().ok().filter(|_| matches!(person, Some(Whose::Own | Whose::List)));
    Some(Meaning {
        used: if is_team { Use::Team } else { part },
        whose: seat.map(Whose::Seat).or(person).unwrap_or(Whose::Own),
        sureness: if BUYERS.iter().any(|word| key.contains(word)) { Sureness::LastResort } else { Sureness::Loose },
    })
}

pub(super) fn meaning(heading: &str) -> Option<Meaning> {
    let key = key(heading);
    let of = |used, sureness| Meaning { used, whose: Whose::Own, sureness };
    let exact = || {
        EXACT.iter().find(|(.., words)| words.contains(&key.as_str())).map(|&(used, sureness, _)| of(used, sureness))
    };
    let contained = || CONTAINED.iter().find(|(_, words)| words.iter().any(|word| key.contains(word)));
    // "Ticket name" alone is the kind of ticket.
    let holders =
        || key.strip_prefix("ticketholder").or(key.strip_prefix("ticket").filter(|rest| rest.len() > "names".len()));
    let found = exact()
        .or_else(|| of_person(&key))
        .or_else(|| of_person(holders()?))
        .or_else(|| contained().map(|&(used, _)| of(used, Sureness::Loose)));
    found.or_else(|| loosely(heading, &key)).filter(|found| found.used != Use::Ignore)
}
