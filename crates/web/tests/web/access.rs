//! Who may reach each route. Which commands each may then send is core's table.

use std::collections::BTreeSet;

use serde_json::json;

use self::Who::{
    AppealsJudge, Employee, Entrant, HeadJudge, Judge, Organiser, OtherAccount, Owner, Revoked, Staff, Stranger,
};
use crate::client::{Answer, Client, Event, FORM, OWNER};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Who {
    Stranger,
    Entrant,
    Staff,
    Judge,
    AppealsJudge,
    HeadJudge,
    /// Appointed to that role, with no account.
    Organiser,
    /// Once an organiser.
    Revoked,
    OtherAccount,
    /// Of the owner, who has not let them see the cash-up.
    Employee,
    /// Of the event, and of the server.
    Owner,
}

const ANYONE: &[Who] =
    &[Stranger, Entrant, Staff, Judge, AppealsJudge, HeadJudge, Organiser, Revoked, OtherAccount, Employee, Owner];
const PARTICIPANTS: &[Who] = &[Entrant, Staff, Judge, AppealsJudge, HeadJudge, Organiser, Employee, Owner];
const OFFICIALS: &[Who] = &[Staff, Judge, AppealsJudge, HeadJudge, Organiser, Employee, Owner];
const DESK: &[Who] = &[Staff, HeadJudge, Organiser, Employee, Owner];
const ORGANISERS: &[Who] = &[Organiser, Employee, Owner];
const ACCOUNTS: &[Who] = &[OtherAccount, Owner];
const SHOPS: &[Who] = &[OtherAccount, Employee, Owner];
const OWN_SHOP: &[Who] = &[Employee, Owner];
/// Of a person, a season or a game. To another account there is no such thing.
const OWN: &[Who] = &[Owner];

/// The route, who gets in, the status that they get, and the body sent. Most bodies are turned down once read, so that
/// each person finds the same event. A secret in the path is itself the key, so anyone who has it gets in.
struct Route(&'static str, &'static [Who], u16, &'static str);

const UNREADABLE_LIST: &str = "4x Moth Courier\n-? smudge";

const ROUTES: &[Route] = &[
    Route("GET /healthz", ANYONE, 200, ""),
    Route("GET /readyz", ANYONE, 200, ""),
    Route("GET /assets/{file}", ANYONE, 200, ""),
    Route("GET /", ANYONE, 200, ""),
    Route("GET /language/{code}", ANYONE, 303, ""),
    Route("GET /sign-in", ANYONE, 200, ""),
    Route("POST /sign-in", ANYONE, 303, "name=Ola&password=plums+and+pears"),
    Route("GET /sign-in/{session}", ANYONE, 303, ""),
    Route("GET /password/{link}", ANYONE, 200, ""),
    Route("POST /password/{link}", ANYONE, 422, "name=Rafal&password=short"),
    Route("GET /open/{opening}", ANYONE, 303, ""),
    Route("POST /account/new-password", &[], 0, ""),
    Route("GET /computer", &[Owner], 200, ""),
    Route("POST /computer/quit", &[Owner], 409, ""),
    Route("GET /new", SHOPS, 200, ""),
    Route("GET /new?copy={id}", OWN_SHOP, 200, ""),
    Route("POST /new", SHOPS, 422, "rules=chess"),
    Route("POST /new", OWN_SHOP, 303, "rules=copy&copy={id}&name=Again"),
    Route("GET /account", SHOPS, 200, ""),
    Route("POST /account", SHOPS, 200, "type=new_token&name=Stream"),
    Route("POST /account", &[Owner], 409, "type=invite&name=Rafal"),
    Route("POST /account", &[], 0, "type=new_link&id=owner"),
    Route("POST /account", &[], 0, "type=lock_out&id=owner"),
    Route("GET /cards", ACCOUNTS, 200, ""),
    Route("POST /cards", &[Owner], 422, "table=nothing"),
    Route("GET /reference", ANYONE, 200, ""),
    Route("GET /backups", ACCOUNTS, 200, ""),
    Route("POST /backups", ACCOUNTS, 400, "backup=nothing"),
    Route("POST /backups/second-folder", &[Owner], 303, "path="),
    Route("POST /backups/damaged/{event}", ACCOUNTS, 303, "delete=true"),
    Route("POST /again", OWN_SHOP, 303, "event={id}"),
    Route("GET /people", SHOPS, 200, ""),
    Route("POST /people", SHOPS, 422, "name="),
    Route("GET /people/passes", SHOPS, 200, ""),
    Route("GET /people/duplicates", ACCOUNTS, 200, ""),
    Route("POST /people/duplicates", ACCOUNTS, 404, "first=u1&second=u2"),
    Route("GET /people/names", ACCOUNTS, 200, ""),
    Route("POST /people/names", ACCOUNTS, 303, ""),
    Route("GET /people/import", ACCOUNTS, 303, ""),
    Route("POST /people/import", ACCOUNTS, 200, "list=Ewa"),
    Route("GET /people/{person}", OWN_SHOP, 200, ""),
    Route("POST /people/{person}", OWN, 303, "type=unmerge&other={person}"),
    Route("GET /people/{person}/qr.svg", OWN_SHOP, 200, ""),
    Route("GET /pass?code={pass}", ANYONE, 303, ""),
    Route("GET /pass/{pass}", ANYONE, 200, ""),
    Route("POST /pass/{pass}", ANYONE, 409, "event={id}"),
    Route("GET /seasons", SHOPS, 200, ""),
    Route("GET /seasons/new", ACCOUNTS, 200, ""),
    Route("POST /seasons/new", ACCOUNTS, 200, "preview=true"),
    Route("GET /seasons/{season}", ANYONE, 200, ""),
    Route("GET /seasons/{season}/projector", ANYONE, 200, ""),
    Route("GET /seasons/{season}/qr.svg", ANYONE, 200, ""),
    Route("GET /seasons/{season}/rules", OWN, 200, ""),
    Route("POST /seasons/{season}/rules", OWN, 200, "preview=true"),
    Route("GET /seasons/{season}/events", OWN, 200, ""),
    Route("POST /seasons/{season}/events", OWN, 303, "type=take_out&which=none"),
    Route("GET /seasons/{season}/import", OWN, 200, ""),
    Route("POST /seasons/{season}/import", OWN, 200, "name=Cup&date=2026-03-05&file=Ewa"),
    Route("GET /games", ANYONE, 200, ""),
    Route("POST /games", ACCOUNTS, 422, "ruleset=nothing"),
    Route("GET /games/new?from=magic", ACCOUNTS, 200, ""),
    Route("POST /games/new", ACCOUNTS, 400, "base=nothing"),
    Route("GET /games/{game}", OWN_SHOP, 200, ""),
    Route("POST /games/{game}", OWN, 409, "revision=0"),
    Route("GET /games/{game}/edit", OWN, 200, ""),
    Route("POST /games/{game}/edit", ACCOUNTS, 400, "base=nothing"),
    Route("GET /api/v1/games", SHOPS, 200, ""),
    Route("POST /api/v1/games", ACCOUNTS, 422, "{}"),
    Route("POST /api/v1/game-imports", ACCOUNTS, 422, "nothing"),
    Route("GET /api/v1/games/{game}", OWN_SHOP, 200, ""),
    Route("GET /api/v1/games/{game}/toml", OWN_SHOP, 200, ""),
    Route("POST /api/v1/games/{game}", OWN, 200, "{rules}"),
    Route("DELETE /api/v1/games/{game}?seen=0", OWN, 409, ""),
    Route("GET /shop/{shop}", ANYONE, 200, ""),
    Route("POST /shop/{shop}", &[Owner], 303, "name=Dragon"),
    Route("GET /shop/{shop}/poster", SHOPS, 200, ""),
    Route("GET /shop/{shop}/qr.svg", ANYONE, 200, ""),
    Route("POST /shop/{shop}/look", &[Owner], 303, "type=colour&colour=%237a1f5c"),
    Route("GET /shop/{shop}/logo.png", ANYONE, 404, ""),
    Route("GET /shop/{shop}/wall", ANYONE, 200, ""),
    Route("GET /colours/{colour}", ANYONE, 200, ""),
    Route("GET /api/v1/people", SHOPS, 200, ""),
    Route("POST /api/v1/people", SHOPS, 201, r#"{"name": "Ewa"}"#),
    Route("GET /api/v1/people/duplicates", ACCOUNTS, 200, ""),
    Route("GET /api/v1/people/names", ACCOUNTS, 200, ""),
    Route("POST /api/v1/people/names", ACCOUNTS, 200, r#"{"names": []}"#),
    Route("POST /api/v1/people/import?preview=true", ACCOUNTS, 200, "Ewa"),
    Route("GET /api/v1/people/exports/people.csv", ACCOUNTS, 200, ""),
    Route("GET /api/v1/people/{person}", OWN_SHOP, 200, ""),
    Route("POST /api/v1/people/{person}", OWN_SHOP, 200, "{}"),
    Route("GET /api/v1/people/{person}/copy", OWN, 200, ""),
    Route("POST /api/v1/people/{person}/pass", OWN_SHOP, 200, r#"{"code": "an earlier one"}"#),
    Route("POST /api/v1/people/{person}/apart", OWN, 200, r#"{"from": "{twin}"}"#),
    Route("POST /api/v1/people/{person}/merge", OWN, 200, r#"{"from": "{twin}"}"#),
    Route("POST /api/v1/people/{person}/unmerge", OWN, 200, r#"{"from": "{twin}"}"#),
    Route("GET /api/v1/pass", &[], 0, ""),
    Route("POST /api/v1/tournaments/{id}/join", &[], 0, "{}"),
    Route("GET /api/v1/tournaments/{id}/regulars?q=e", DESK, 200, ""),
    Route("POST /api/v1/tournaments/{id}/next-week", OWN_SHOP, 201, ""),
    Route("GET /api/v1/shop", SHOPS, 200, ""),
    Route("POST /api/v1/shop", ACCOUNTS, 200, r#"{"name": "Dragon"}"#),
    Route("POST /api/v1/shop/logo", ACCOUNTS, 422, "<svg/>"),
    Route("DELETE /api/v1/shop/logo", ACCOUNTS, 200, ""),
    Route("GET /api/v1/shops/{shop}", ANYONE, 200, ""),
    Route("GET /api/v1/seasons", SHOPS, 200, ""),
    Route("POST /api/v1/seasons", ACCOUNTS, 201, r#"{"name": "Autumn", "points": {}}"#),
    Route("POST /api/v1/season-previews", ACCOUNTS, 200, r#"{"points": {}, "events": []}"#),
    Route("GET /api/v1/seasons/{season}", OWN, 200, ""),
    Route("POST /api/v1/seasons/{season}", OWN, 200, r#"{"name": "Spring", "points": {}}"#),
    Route("GET /api/v1/seasons/{season}/standings", ANYONE, 200, ""),
    Route("GET /api/v1/seasons/{season}/invitations", OWN, 200, ""),
    Route("POST /api/v1/seasons/{season}/invitations/{person}/decline", OWN, 409, ""),
    Route("DELETE /api/v1/seasons/{season}/invitations/{person}/decline", OWN, 200, ""),
    Route("POST /api/v1/seasons/{season}/nights?name=Cup&date=2026-03-05&preview=true", OWN, 200, "Ewa"),
    Route("DELETE /api/v1/seasons/{season}/nights/{night}", OWN, 204, ""),
    Route("DELETE /api/v1/seasons/{season}", OWN, 204, ""),
    Route("DELETE /api/v1/people/{person}", OWN, 204, ""),
    Route("GET /api/v1/backups/own", ACCOUNTS, 200, ""),
    Route("GET /t/{id}", ANYONE, 200, ""),
    Route("GET /t/{id}/standings", ANYONE, 200, ""),
    Route("GET /t/{id}/players/{entrant}", ANYONE, 200, ""),
    Route("GET /t/{id}/bracket", ANYONE, 200, ""),
    Route("GET /t/{id}/about", ANYONE, 200, ""),
    Route("GET /t/{id}/handbook", ANYONE, 200, ""),
    Route("GET /t/{id}/decks", ANYONE, 404, ""),
    Route("GET /t/{id}/decks/{entrant}", ANYONE, 404, ""),
    Route("GET /t/{id}/projector", ANYONE, 200, ""),
    Route("GET /t/{id}/record", ANYONE, 409, ""),
    Route("GET /t/{id}/fairness", ANYONE, 200, ""),
    Route("GET /t/{race}/table/{code}", ANYONE, 200, ""),
    Route("GET /t/{race}/table/{code}/live", ANYONE, 200, ""),
    Route("GET /t/{id}/qr.svg", ANYONE, 200, ""),
    Route("GET /t/{id}/live", ANYONE, 200, ""),
    Route("POST /t/{id}/sign-up", ANYONE, 409, "name=Ewa"),
    Route("GET /t/{id}/join/{code}", ANYONE, 303, ""),
    Route("POST /t/{id}/leave", ANYONE, 303, ""),
    Route("GET /t/{id}/me?code={code}", ANYONE, 303, ""),
    Route("GET /t/{id}/me/{code}", ANYONE, 200, ""),
    Route("GET /t/{id}/me/{code}/live", ANYONE, 200, ""),
    Route("POST /t/{id}/me/{code}/do", ANYONE, 400, "type=nothing"),
    Route("POST /t/{id}/me/{code}/do", &[], 0, "type=record_result&match=1&result=win"),
    Route("GET /t/{id}/me/{code}/deck", ANYONE, 200, ""),
    Route("POST /t/{id}/me/{code}/deck", ANYONE, 200, "list=4x+Moth+Courier"),
    Route("GET /t/{id}/desk", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/live", OFFICIALS, 200, ""),
    Route("POST /t/{id}/desk/do", OFFICIALS, 400, "type=nothing"),
    Route("GET /t/{id}/desk/players", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/players/{entrant}", DESK, 200, ""),
    Route("GET /t/{id}/desk/players/{entrant}/qr.svg", DESK, 200, ""),
    Route("GET /t/{id}/desk/decks", OFFICIALS, 200, ""),
    Route("POST /t/{id}/desk/decks", DESK, 303, ""),
    Route("GET /t/{id}/desk/decks/{entrant}", OFFICIALS, 200, ""),
    Route("POST /t/{id}/desk/decks/{entrant}", OFFICIALS, 200, "list=4x+Moth+Courier"),
    Route("GET /t/{id}/desk/standings", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/cut", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/forecast", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/losses", DESK, 200, ""),
    Route("POST /t/{id}/desk/losses", DESK, 303, "ever=0"),
    Route("GET /t/{id}/desk/history", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/settings", ORGANISERS, 200, ""),
    Route("GET /t/{id}/desk/settings/entry", ORGANISERS, 200, ""),
    Route("GET /t/{id}/desk/settings/decks", ORGANISERS, 200, ""),
    Route("GET /t/{id}/desk/settings/floor", ORGANISERS, 200, ""),
    Route("GET /t/{id}/desk/settings/officials", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/settings/officials/{official}/qr.svg", &[Organiser, Owner], 200, ""),
    Route("GET /t/{id}/desk/settings/fairness", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/settings/data", ORGANISERS, 200, ""),
    Route("POST /t/{id}/desk/settings/data", &[Owner], 422, "name=Saturday"),
    Route("GET /t/{id}/desk/import", OFFICIALS, 303, ""),
    Route("POST /t/{id}/desk/import", DESK, 200, "roster=Ewa"),
    Route("GET /t/{id}/desk/print", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/print/tables", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/print/names", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/print/standings", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/print/slips", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/print/poster", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/print/decks", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/print/deck-form", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/print/bracket", OFFICIALS, 404, ""),
    Route("GET /t/{id}/desk/print/cards", DESK, 200, ""),
    Route("GET /t/{id}/desk/print/report", &[HeadJudge, Organiser, Employee, Owner], 200, ""),
    Route("GET /t/{id}/desk/print/cash-up", &[Owner], 200, ""),
    Route("GET /t/{id}/desk/door", DESK, 200, ""),
    Route("GET /t/{id}/desk/till", DESK, 200, ""),
    Route("GET /t/{id}/desk/till/prizes", DESK, 200, ""),
    Route("GET /t/{id}/desk/settings/till", ORGANISERS, 200, ""),
    Route("POST /t/{id}/desk/drop-and-join", OWN_SHOP, 400, "event={id}&there={entrant}&here={entrant}&seen=no"),
    Route("GET /prize-preview", ANYONE, 200, ""),
    Route("GET /cash-up", ACCOUNTS, 200, ""),
    Route("GET /staff", ACCOUNTS, 200, ""),
    Route("POST /staff", ACCOUNTS, 303, "type=remove&id=none"),
    Route("GET /api/v1/staff", ACCOUNTS, 200, ""),
    Route("POST /api/v1/staff", ACCOUNTS, 409, r#"{"name": "Rafal"}"#),
    Route("POST /api/v1/staff/{employee}", OWN, 204, "{}"),
    Route("POST /api/v1/staff/{employee}/password-links", OWN, 201, ""),
    Route("DELETE /api/v1/staff/{employee}", ACCOUNTS, 204, ""),
    Route("GET /api/v1/cash-up", ACCOUNTS, 200, ""),
    Route("GET /api/v1/cash-up/exports/cash-up.csv", ACCOUNTS, 200, ""),
    Route("GET /api/v1/free-tables", SHOPS, 200, ""),
    Route("POST /api/v1/announcements", SHOPS, 200, r#"{"text": ""}"#),
    Route("POST /api/v1/prize-previews", SHOPS, 200, r#"{"prizes": {}, "entrants": 8}"#),
    Route("GET /api/v1/tournaments/{id}/till", DESK, 200, ""),
    Route("GET /api/v1/tournaments/{id}/room", DESK, 200, ""),
    Route("GET /api/v1/tournaments/{id}/exports/cash-up.csv", &[Owner], 200, ""),
    Route("GET /api/v1/tournaments/{id}/exports/credit.csv", OWN_SHOP, 200, ""),
    Route("GET /api/v1/tournaments/{id}/exports/publisher-players.csv", DESK, 200, ""),
    Route("GET /api/v1/tournaments/{id}/exports/publisher-results.xlsx", DESK, 200, ""),
    Route("GET /t/{id}/desk/mend", DESK, 200, ""),
    Route("GET /t/{id}/desk/connect", OFFICIALS, 200, ""),
    Route("POST /t/{id}/desk/connect", &[Owner], 303, "address="),
    Route("POST /t/{id}/desk/connect/seen", DESK, 303, "address="),
    Route("GET /t/{id}/desk/floor", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/floor/checks", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/floor/checks/newest", OFFICIALS, 303, ""),
    Route("GET /t/{id}/desk/floor/checks/{check}", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/floor/handbook", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/floor/penalties", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/floor/penalties/{entrant}", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/floor/tables/{match}", OFFICIALS, 200, ""),
    Route("GET /t/{id}/desk/floor/tables/{match}/time", OFFICIALS, 200, ""),
    Route("GET /api/v1/openapi.json", ANYONE, 200, ""),
    Route("GET /api/v1/rules", ANYONE, 200, ""),
    Route("GET /api/v1/handbook", ANYONE, 200, ""),
    Route("GET /api/v1/tokens", SHOPS, 200, ""),
    Route("POST /account/password", &[], 0, "current=a+guess&password=figs+and+dates"),
    Route("POST /api/v1/password", SHOPS, 400, "nothing"),
    Route("GET /api/v1/tournaments/{id}/matches/{match}/presence", OFFICIALS, 200, ""),
    Route("POST /api/v1/tournaments/{id}/matches/{match}/presence", &[], 0, ""),
    Route("POST /api/v1/tokens", SHOPS, 201, r#"{"name": "Stream"}"#),
    Route("DELETE /api/v1/tokens/{token}", SHOPS, 204, ""),
    Route("GET /api/v1/organisers", &[Owner], 200, ""),
    Route("POST /api/v1/organisers", &[Owner], 409, r#"{"name": "Rafal"}"#),
    Route("DELETE /api/v1/organisers/{account}/access", &[Owner], 204, ""),
    Route("GET /api/v1/cards", ACCOUNTS, 200, ""),
    Route("POST /api/v1/cards", &[Owner], 422, "[]"),
    Route("GET /api/v1/backups", &[Owner], 200, ""),
    Route("POST /api/v1/backups", ACCOUNTS, 422, "nothing"),
    Route("GET /api/v1/backups/state", ACCOUNTS, 200, ""),
    Route("POST /api/v1/backups/second-folder", &[Owner], 204, r#"{"path": ""}"#),
    Route("GET /api/v1/tournaments", ANYONE, 200, ""),
    Route("POST /api/v1/tournaments", SHOPS, 400, "{"),
    Route("GET /api/v1/tournaments/{id}", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/entrants", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/rounds/{n}", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/standings", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/standings/{number}", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/finalists", ANYONE, 404, ""),
    Route("GET /api/v1/tournaments/{id}/podium", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/bracket", ANYONE, 404, ""),
    Route("GET /api/v1/tournaments/{id}/draft", ANYONE, 404, ""),
    Route("GET /api/v1/tournaments/{id}/meeting", ANYONE, 200, ""),
    Route("POST /api/v1/tournaments/{id}/sign-ups", ANYONE, 409, r#"{"name": "Ewa"}"#),
    Route("GET /api/v1/tournaments/{id}/me", &[Entrant], 200, ""),
    Route("POST /api/v1/tournaments/{id}/commands", PARTICIPANTS, 400, "{"),
    Route("POST /api/v1/tournaments/{id}/roster", DESK, 409, "name,number\nEwa,1\n"),
    Route("POST /api/v1/tournaments/{id}/roster-previews", DESK, 200, "Ewa"),
    Route("GET /api/v1/tournaments/{id}/exports/roster.csv", DESK, 200, ""),
    Route("GET /api/v1/tournaments/{id}/exports/roster.xlsx", DESK, 200, ""),
    Route("GET /api/v1/tournaments/{id}/exports/results.csv", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/exports/standings.csv", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/exports/standings.txt", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/record", ANYONE, 409, ""),
    Route("GET /api/v1/tournaments/{id}/backup", ORGANISERS, 200, ""),
    Route("POST /api/v1/tournaments/{id}/recovery", &[Owner], 409, ""),
    Route("GET /api/v1/tournaments/{id}/others", ORGANISERS, 200, ""),
    Route("POST /api/v1/tournaments/{id}/sheet", DESK, 409, crate::api::TWO_ROUNDS),
    Route("POST /api/v1/tournaments/{id}/mending-previews", DESK, 200, r#"{"how": "affected"}"#),
    Route("GET /api/v1/tournaments/{id}/cut", OFFICIALS, 200, ""),
    Route("GET /api/v1/tournaments/{id}/forecast?entrants=8", OFFICIALS, 200, ""),
    Route("GET /api/v1/tournaments/{id}/losses", DESK, 200, ""),
    Route("DELETE /api/v1/tournaments/{id}/losses?ever=0", DESK, 204, ""),
    Route("GET /api/v1/tournaments/{id}/history", OFFICIALS, 200, ""),
    Route("GET /api/v1/tournaments/{id}/network", OFFICIALS, 200, ""),
    Route("POST /api/v1/tournaments/{id}/network/seen", DESK, 204, "{}"),
    Route("GET /api/v1/computer", &[Owner], 200, ""),
    Route("POST /api/v1/computer/address", &[Owner], 204, "{}"),
    Route("POST /api/v1/computer/quit", &[Owner], 409, ""),
    Route("GET /api/v1/tournaments/{id}/officials", OFFICIALS, 200, ""),
    Route("GET /api/v1/tournaments/{id}/eligibility", OFFICIALS, 200, ""),
    Route("GET /api/v1/tournaments/{id}/calls", OFFICIALS, 200, ""),
    Route("GET /api/v1/tournaments/{id}/penalties", OFFICIALS, 200, ""),
    Route("GET /api/v1/tournaments/{id}/matches/{match}/end-of-time", OFFICIALS, 200, ""),
    Route("GET /api/v1/tournaments/{id}/decks", ANYONE, 200, ""),
    Route("GET /api/v1/tournaments/{id}/decks/{number}", PARTICIPANTS, 200, ""),
    Route("POST /api/v1/tournaments/{id}/decks/{number}", PARTICIPANTS, 422, UNREADABLE_LIST),
    Route("POST /api/v1/tournaments/{id}/decks/{number}/verdicts", PARTICIPANTS, 200, "4x Moth Courier"),
    Route("GET /api/v1/tournaments/{id}/showings", OFFICIALS, 200, ""),
    Route("GET /api/v1/tournaments/{id}/deck-checks", OFFICIALS, 200, ""),
    // After all that needs the event. The owner is the last to try, and tries once.
    Route("DELETE /api/v1/tournaments/{id}", &[Owner], 204, ""),
    // Last, since it ends the sessions.
    Route("POST /sign-out", ANYONE, 303, ""),
];

/// The route as the router has it.
fn pattern(route: &str) -> String {
    let route = route.split('?').next().unwrap().replace("{race}", "{id}");
    match route.rsplit_once('/').unwrap() {
        (start, _) if start.ends_with("/print") => format!("{start}/{{kind}}"),
        (start, _) if start.ends_with("/exports") => format!("{start}/{{file}}"),
        _ => route,
    }
}

/// Every page and document of an event, for whoever it is.
pub(crate) fn event_paths() -> impl Iterator<Item = &'static str> {
    let read = ROUTES.iter().filter_map(|route| route.0.strip_prefix("GET "));
    read.filter(|path| path.contains("{id}") && !path.contains("/join/"))
}

/// The paths that anyone may read without holding a secret.
pub(crate) fn public_paths() -> impl Iterator<Item = &'static str> {
    let open = ROUTES.iter().filter(|route| route.1 == ANYONE).filter_map(|route| route.0.strip_prefix("GET "));
    open.filter(|path| {
        *path == "/" || path.contains("{id}") && !path.contains("{code}") || path.ends_with("tournaments")
    })
}

fn is_refusal(answer: &Answer) -> bool {
    [401, 403].contains(&answer.status.as_u16()) || answer.header("location").starts_with("/sign-in?next=")
}

/// What a browser and what a program sends, for each person.
async fn passes(client: &Client, event: &Event<'_>) -> Vec<(Who, &'static str, String)> {
    let bearer = |who, token: &str| (who, "authorization", format!("Bearer {token}"));
    let mut passes = vec![(Stranger, "accept", "*/*".into()), bearer(Entrant, &event.code_of(1).await)];
    for (who, role) in [
        (Revoked, "organiser"),
        (Staff, "staff"),
        (Judge, "judge"),
        (AppealsJudge, "appeals-judge"),
        (HeadJudge, "head-judge"),
        (Organiser, "organiser"),
    ] {
        let invitation = event.appoint(&format!("{who:?}"), role).await;
        let cookie = event.view(&format!("/join/{invitation}"), &[]).await.cookie();
        passes.extend([bearer(who, &invitation), (who, "cookie", cookie)]);
    }
    event.run(json!({"type": "revoke", "official": 1})).await;
    let owner = client.set_password(&client.password_link, "Ola").await;
    for (who, cookie) in
        [(OtherAccount, client.invite("Piotr").await), (Employee, client.hire("Zofia").await), (Owner, owner)]
    {
        passes.extend([bearer(who, &client.api_token(&cookie, "Tests").await), (who, "cookie", cookie)]);
    }
    passes
}

#[tokio::test]
async fn every_route_lets_in_those_whom_the_table_names_and_nobody_else() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.submit("type=configure&name=Friday&system=swiss&next=playoff&playoff-places=2").await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    client.until_backed_up().await;
    event.run(json!({"type": "start_deck_check", "table": 1})).await;
    let passes = passes(&client, &event).await;
    let (code, invitation) = (event.code_of(1).await, event.appoint("Spare", "judge").await);
    let link = client.post("/api/v1/organisers", &[OWNER], json!({"name": "Rafal"})).await.json();
    let session = &passes.last().unwrap().2;
    let (race, table) = race_with_a_table_link(&client).await;
    let made = async |kind: &str, body| client.post(&format!("/api/v1/{kind}"), &[OWNER], body).await.json();
    let (person, twin) = (made("people", json!({"name": "Ewa"})).await, made("people", json!({"name": "Ewa"})).await);
    let season = made("seasons", json!({"name": "Spring", "points": {}})).await;
    let rules = crate::games::named("magic", "Tide Wars");
    let game = made("games", rules.clone()).await;
    made("staff", json!({"name": "Adam"})).await;
    let staff = client.get("/api/v1/staff", &[OWNER]).await.json();
    let values = [
        ("{employee}", staff[0]["id"].as_str().unwrap()),
        ("{person}", person["id"].as_str().unwrap()),
        ("{twin}", twin["id"].as_str().unwrap()),
        ("{pass}", person["code"].as_str().unwrap()),
        ("{season}", season["id"].as_str().unwrap()),
        ("{game}", game["id"].as_str().unwrap()),
        ("{rules}", &rules.to_string()),
        ("{shop}", "owner"),
        ("{colour}", "7a1f5c"),
        ("{night}", "none"),
        ("language/{code}", "language/pl"),
        ("join/{code}", &format!("join/{invitation}")),
        ("{race}/table/{code}", &format!("{}/table/{table}", race.page.strip_prefix("/t/").unwrap())),
        ("{event}", "none"),
        ("{code}", &code),
        ("{id}", event.page.strip_prefix("/t/").unwrap()),
        ("{session}", session.split_once('=').unwrap().1),
        ("{link}", link["token"].as_str().unwrap()),
        ("{file}", "clock.js"),
        ("{official}", "2"),
        ("{token}", "none"),
        ("{account}", "none"),
        ("{number}", "1"),
        ("{entrant}", &event.id_of(1).await),
        ("{match}", "1"),
        ("{check}", "1"),
        ("{n}", "1"),
    ];
    let filled = |text: &str| values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value));
    let version = event.read("").await["version"].clone();

    let mut wrong = Vec::new();
    for &Route(route, admitted, status, body) in ROUTES {
        let (method, path) = route.split_once(' ').unwrap();
        let deletes = ["DELETE /api/v1/tournaments/{id}", "DELETE /api/v1/seasons/{season}"].contains(&route);
        if deletes {
            assert_eq!(event.read("").await["version"], version);
        }
        for (who, header, value) in &passes[..passes.len() - usize::from(deletes)] {
            let mut address = filled(path);
            if path.contains("{opening}") {
                address = address.replace("{opening}", &client.accounts.new_opening().await.unwrap());
            }
            let answer = client.send(method, &address, &[FORM, (header, value)], filled(body).into()).await;
            // A program is told that its token is dead even where it needs none.
            let is_told = (*who, *header) == (Revoked, "authorization") && answer.status == 401;
            // Until the lists are published, there is no such thing for the public.
            let is_anothers = *who == OtherAccount
                && ["{person}", "{season}", "{game}", "{employee}"].iter().any(|own| path.contains(own));
            let is_hidden = (path.ends_with("/showings") || is_anothers) && answer.status == 404;
            let holds = match admitted.contains(who) {
                true => is_told || answer.status == status && !is_refusal(&answer),
                false => is_hidden || is_refusal(&answer),
            };
            if !holds {
                wrong.push(format!("{route} answers {} to {who:?} by {header}", answer.status));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    // These would change the event, or need another. Their subjects' tests see them succeed.
    let elsewhere = "restore import_card_table quit import_game delete_game set_logo get_pass change_password decline_invitation get_bracket hand_in_deck \
                     get_draft get_finalists join report_presence get_record recover_tournament upload_sheet sign_up";
    assert_eq!(client.conformance.never_succeeded().join(" "), elsewhere);
}

/// Two races, and the code on the slip of the first.
async fn race_with_a_table_link(client: &Client) -> (Event<'_>, String) {
    let race = client.create(json!({"name": "Race", "rules": "lotr-race"})).await;
    race.upload("roster", "name\nOtters\nHerons\nVoles\nWrens\n").await;
    race.run(json!({"type": "begin_round", "round": 1, "scenario": "The Long Road"})).await;
    let code = client.table_code(&race, 1).await;
    (race, code)
}

#[tokio::test]
async fn a_tables_link_reaches_nothing_that_a_stranger_does_not_but_its_own_clock() {
    let client = Client::new().await;
    let (race, code) = race_with_a_table_link(&client).await;
    let bearer = format!("Bearer {code}");
    let table = [FORM, ("authorization", bearer.as_str())];
    let closed = ROUTES.iter().filter(|route| route.1 != ANYONE && !route.0.contains("{code}"));
    for Route(route, ..) in closed.filter(|route| {
        !route.0.ends_with("/commands") && !route.0.starts_with("POST /api/v1/tournaments/{id}/matches")
    }) {
        let route = route.replace("{id}", race.page.strip_prefix("/t/").unwrap()).replace("{game}", "u1");
        let route = route.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("1");
        let (method, path) = route.split_once(' ').unwrap();
        let answer = client.send(method, path, &table, "".into()).await;
        assert!(
            is_refusal(&answer) || answer.status == 404 && path.ends_with("/showings"),
            "{route}: {}",
            answer.status
        );
    }
    assert_eq!(race.view(&format!("/me/{code}"), &[]).await.status, 404);
    assert_eq!(race.view(&format!("/table/{}", race.code_of(1).await), &[]).await.status, 404);

    let commands = format!("{}/commands", race.api);
    race.run_as(&code, json!({"type": "race", "match": 1, "action": "start"})).await;
    assert_eq!(client.post(&format!("{}/matches/1/presence", race.api), &table, "").await.status, 204);
    for command in [
        json!({"type": "race", "match": 2, "action": "start"}),
        json!({"type": "race", "match": 1, "action": "stop"}),
        json!({"type": "race", "match": 1, "action": "confirm"}),
        json!({"type": "record_result", "match": 1, "result": "win"}),
        json!({"type": "drop", "entrant": 1}),
    ] {
        assert_eq!(client.post(&commands, &table, &command).await.problem(), "403 not-allowed", "{command}");
    }
}

#[tokio::test]
async fn the_table_has_every_route_and_no_other() {
    const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];
    let sources = crate::layers::sources();
    let (_, addresses) = sources.iter().find(|(path, _)| path == "server/addresses.rs").unwrap();
    let mut served = BTreeSet::new();
    for call in sources.iter().flat_map(|(_, source)| source.split(".route(").skip(1)) {
        let (named, handlers) = call.trim_start().split_once(',').unwrap();
        let line = named
            .strip_prefix("route::")
            .map_or(named, |name| addresses.split_once(&format!("\n    {name}(")).unwrap().1);
        let path = line.split('"').nth(1).unwrap().replace("{match_id}", "{match}");
        let handlers = handlers.split([';', '}']).next().and_then(|rest| rest.split(".routes(").next()).unwrap();
        let methods: Vec<_> = METHODS.iter().filter(|method| handlers.contains(&format!("{method}("))).collect();
        assert!(!methods.is_empty(), "no method for {path}");
        served.extend(methods.iter().map(|method| format!("{} {path}", method.to_uppercase())));
    }
    let description = Client::new().await.get("/api/v1/openapi.json", &[]).await.json();
    for (path, item) in description["paths"].as_object().unwrap() {
        let methods = METHODS.iter().filter(|&&method| item[method].is_object());
        served.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
    }
    let listed = ROUTES.iter().map(|route| pattern(route.0)).collect();
    let differing: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(differing.is_empty(), "served or listed, but not both: {differing:#?}");
}

#[tokio::test]
async fn the_servers_owner_does_not_reach_another_organisers_event() {
    let client = Client::new().await;
    let piotr = client.invite("Piotr").await;
    let piotr = [("cookie", piotr.as_str())];
    let created = client.post("/api/v1/tournaments", &piotr, json!({"name": "His", "rules": "magic"})).await.json();
    let desk = format!("/t/{}/desk", created["id"].as_str().unwrap());
    assert_eq!(client.get(&desk, &piotr).await.status, 200);
    assert_eq!(client.get(&desk, &[OWNER]).await.status, 403);
}

#[tokio::test]
async fn an_invitation_or_a_code_opens_no_other_event() {
    let client = Client::new().await;
    let (own, other) = (client.event(&["Aina"]).await, client.event(&["Aina"]).await);
    let (invitation, code) = (own.appoint("Jan", "organiser").await, own.code_of(1).await);
    other.appoint("Jan", "organiser").await;
    assert_eq!(other.view(&format!("/join/{invitation}"), &[]).await.status, 404);
    assert_eq!(other.view(&format!("/me/{code}"), &[]).await.status, 404);
    for token in [invitation, code] {
        let (path, bearer) = (format!("{}/commands", other.api), format!("Bearer {token}"));
        assert_eq!(client.post(&path, &[("authorization", &bearer)], "{}").await.status, 401);
    }
}

#[tokio::test]
async fn a_judge_is_shown_neither_an_invitation_nor_an_entrants_code() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let (invitation, code) = (event.appoint("Hana", "head-judge").await, event.code_of(1).await);
    let judge = format!("Bearer {}", event.appoint("Jan", "judge").await);
    for (path, secret) in [
        (format!("{}/desk/settings/officials?show=1", event.page), &invitation),
        (format!("{}/officials", event.api), &invitation),
        (format!("{}/entrants", event.api), &code),
    ] {
        assert!(client.get(&path, &[OWNER]).await.text.contains(secret), "{path}");
        assert!(!client.get(&path, &[("authorization", &judge)]).await.text.contains(secret), "{path}");
    }
}
