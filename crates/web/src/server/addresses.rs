//! Every address that is served as a page or linked to. One line gives the router its pattern, as `route::desk`, and
//! everything else its link, as `at.desk()`.

use roundcall_core::{CheckId, MatchId, OfficialId, PersonId, SeasonId, Uid};

/// The id of the event that links are for. It is empty outside any.
#[derive(Clone, Default)]
pub(crate) struct At(String);

impl At {
    pub(crate) fn event(id: &str) -> Self {
        Self(id.into())
    }
}

/// An entrant's number or id.
pub(crate) trait Names: std::fmt::Display {}

impl Names for u32 {}
impl Names for Uid {}
impl<T: Names> Names for &T {}

macro_rules! addresses {
    ($($name:ident($($part:ident: $kind:ty)?) = $pattern:literal;)+) => {
        #[allow(non_upper_case_globals, reason = "a pattern has the name of its link")]
        pub(crate) mod route {
            $(pub(crate) const $name: &str = $pattern;)+
        }

        #[allow(dead_code, reason = "some are only typed in, or printed by the command line")]
        impl At {
            // The ending prints nothing, and lets a pattern do without the id.
            $(pub(crate) fn $name(&self $(, $part: &$kind)?) -> String {
                format!(concat!($pattern, "{id:.0}"), id = self.0 $(, $part = $part)?)
            })+
        }
    };
}

addresses! {
    home() = "/";
    language(code: str) = "/language/{code}";
    new_event() = "/new";
    sign_in() = "/sign-in";
    demo_sign_in(session: str) = "/sign-in/{session}";
    open(opening: str) = "/open/{opening}";
    sign_out() = "/sign-out";
    set_password(link: str) = "/password/{link}";
    account() = "/account";
    change_password() = "/account/password";
    new_password() = "/account/new-password";
    computer() = "/computer";
    quit() = "/computer/quit";
    backups() = "/backups";
    second_folder() = "/backups/second-folder";
    restore_folder() = "/backups/from-folder";
    damaged(event: str) = "/backups/damaged/{event}";
    cards() = "/cards";
    reference() = "/reference";
    again() = "/again";

    staff() = "/staff";
    cash_up() = "/cash-up";
    prize_preview() = "/prize-preview";
    people() = "/people";
    duplicates() = "/people/duplicates";
    link_names() = "/people/names";
    import_people() = "/people/import";
    passes() = "/people/passes";
    person(person: PersonId) = "/people/{person}";
    person_qr(person: PersonId) = "/people/{person}/qr.svg";
    find_pass() = "/pass";
    pass(pass: str) = "/pass/{pass}";

    seasons() = "/seasons";
    new_season() = "/seasons/new";
    season(season: SeasonId) = "/seasons/{season}";
    season_projector(season: SeasonId) = "/seasons/{season}/projector";
    season_qr(season: SeasonId) = "/seasons/{season}/qr.svg";
    season_share(season: SeasonId) = "/seasons/{season}/share";
    season_picture(season: SeasonId) = "/seasons/{season}/picture.png";
    season_site(season: SeasonId) = "/seasons/{season}/site.zip";
    season_rules(season: SeasonId) = "/seasons/{season}/rules";
    season_events(season: SeasonId) = "/seasons/{season}/events";
    import_night(season: SeasonId) = "/seasons/{season}/import";

    games() = "/games";
    new_game() = "/games/new";
    game(game: str) = "/games/{game}";
    edit_game(game: str) = "/games/{game}/edit";

    shop(shop: str) = "/shop/{shop}";
    shop_poster(shop: str) = "/shop/{shop}/poster";
    shop_qr(shop: str) = "/shop/{shop}/qr.svg";
    shop_look(shop: str) = "/shop/{shop}/look";
    shop_logo(shop: str) = "/shop/{shop}/logo.png";
    colours(colour: str) = "/colours/{colour}";
    wall(shop: str) = "/shop/{shop}/wall";
    discord() = "/discord";

    public() = "/t/{id}";
    public_live() = "/t/{id}/live";
    public_qr() = "/t/{id}/qr.svg";
    sign_up() = "/t/{id}/sign-up";
    standings() = "/t/{id}/standings";
    player(entrant: impl Names) = "/t/{id}/players/{entrant}";
    bracket() = "/t/{id}/bracket";
    decks() = "/t/{id}/decks";
    deck(entrant: impl Names) = "/t/{id}/decks/{entrant}";
    about() = "/t/{id}/about";
    handbook() = "/t/{id}/handbook";
    fairness() = "/t/{id}/fairness";
    record() = "/t/{id}/record";
    projector() = "/t/{id}/projector";
    share() = "/t/{id}/share";
    picture() = "/t/{id}/picture.png";
    site() = "/t/{id}/site.zip";

    find_own() = "/t/{id}/me";
    own(code: str) = "/t/{id}/me/{code}";
    own_live(code: str) = "/t/{id}/me/{code}/live";
    own_forms(code: str) = "/t/{id}/me/{code}/do";
    own_deck(code: str) = "/t/{id}/me/{code}/deck";
    race_table(code: str) = "/t/{id}/table/{code}";
    race_table_live(code: str) = "/t/{id}/table/{code}/live";
    join(code: str) = "/t/{id}/join/{code}";
    leave() = "/t/{id}/leave";

    desk() = "/t/{id}/desk";
    desk_live() = "/t/{id}/desk/live";
    desk_forms() = "/t/{id}/desk/do";
    door() = "/t/{id}/desk/door";
    drop_and_join() = "/t/{id}/desk/drop-and-join";
    till() = "/t/{id}/desk/till";
    prizes() = "/t/{id}/desk/till/prizes";
    entrants() = "/t/{id}/desk/players";
    entrant(entrant: Uid) = "/t/{id}/desk/players/{entrant}";
    entrant_qr(entrant: Uid) = "/t/{id}/desk/players/{entrant}/qr.svg";
    import() = "/t/{id}/desk/import";
    desk_decks() = "/t/{id}/desk/decks";
    desk_deck(entrant: Uid) = "/t/{id}/desk/decks/{entrant}";
    desk_standings() = "/t/{id}/desk/standings";
    mend() = "/t/{id}/desk/mend";
    cut() = "/t/{id}/desk/cut";
    forecast() = "/t/{id}/desk/forecast";
    print() = "/t/{id}/desk/print";
    paper(kind: str) = "/t/{id}/desk/print/{kind}";
    history() = "/t/{id}/desk/history";
    losses() = "/t/{id}/desk/losses";
    connect() = "/t/{id}/desk/connect";
    address_seen() = "/t/{id}/desk/connect/seen";

    floor() = "/t/{id}/desk/floor";
    floor_handbook() = "/t/{id}/desk/floor/handbook";
    floor_table(match_id: MatchId) = "/t/{id}/desk/floor/tables/{match_id}";
    end_of_time(match_id: MatchId) = "/t/{id}/desk/floor/tables/{match_id}/time";
    penalties() = "/t/{id}/desk/floor/penalties";
    penalize(entrant: Uid) = "/t/{id}/desk/floor/penalties/{entrant}";
    checks() = "/t/{id}/desk/floor/checks";
    newest_check() = "/t/{id}/desk/floor/checks/newest";
    check(check: CheckId) = "/t/{id}/desk/floor/checks/{check}";

    settings() = "/t/{id}/desk/settings";
    entry_settings() = "/t/{id}/desk/settings/entry";
    till_settings() = "/t/{id}/desk/settings/till";
    floor_settings() = "/t/{id}/desk/settings/floor";
    deck_settings() = "/t/{id}/desk/settings/decks";
    officials() = "/t/{id}/desk/settings/officials";
    official_qr(official: OfficialId) = "/t/{id}/desk/settings/officials/{official}/qr.svg";
    desk_fairness() = "/t/{id}/desk/settings/fairness";
    data_settings() = "/t/{id}/desk/settings/data";

    api_events() = "/api/v1/tournaments";
    api_event() = "/api/v1/tournaments/{id}";
    api_export(file: str) = "/api/v1/tournaments/{id}/exports/{file}";
    api_losses() = "/api/v1/tournaments/{id}/losses";
    api_record() = "/api/v1/tournaments/{id}/record";
    api_backup() = "/api/v1/tournaments/{id}/backup";
    api_regulars() = "/api/v1/tournaments/{id}/regulars";
    api_people_export(file: str) = "/api/v1/people/exports/{file}";
    api_person_copy(person: PersonId) = "/api/v1/people/{person}/copy";
    api_cash_up_export(file: str) = "/api/v1/cash-up/exports/{file}";
    api_game_toml(game: str) = "/api/v1/games/{game}/toml";
    api_own_backup() = "/api/v1/backups/own";
    api_backups() = "/api/v1/backups";
    api_backups_state() = "/api/v1/backups/state";
}

/// The id of the event that a page's or the API's path is about.
pub(crate) fn event_in(path: &str) -> Option<&str> {
    path.strip_prefix("/t/").or(path.strip_prefix("/api/v1/tournaments/"))?.split('/').next()
}
