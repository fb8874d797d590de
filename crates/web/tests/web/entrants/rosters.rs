//! A roster's preview and import, by the API and by the page.

use serde_json::{Value, json};

use crate::client::{Answer, Client, Event, OWNER};

const TICKETS: &str = "First Name,Last Name,Email,Attendee Status,Known as
Iga,Wrona,iga@example.org,Attending,Crow
Jan,Sowa,jan@example.org,Refunded,Owl
Iga,Wrona,iga@example.org,Attending,Crow
Iga,Wrona,other@example.org,Attending,Rook
Aina,,aina@example.org,Attending,Wren
";
/// "Łąka Śliwa" in ISO 8859-2. Windows-1250 has other letters in two of these places.
const LATIN_2: &[u8] = b"name\n\xa3\xb1ka \xa6liwa\n";
const WITH_A_BAD_NUMBER: &str = "name,number\nEwa,7\nFarid,seven\nHana,9\n";

fn each(preview: &Value, field: &str) -> Value {
    preview["rows"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[tokio::test]
async fn a_preview_guesses_the_columns_flags_the_doubtful_and_registers_nobody() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let preview = event.upload("roster-previews", TICKETS).await.json();
    assert_eq!(preview["columns"], json!(["first-name", "last-name", "contact", "status", "ignore"]));
    assert_eq!(each(&preview, "flag"), json!([null, "refunded", "duplicate", "namesake", "registered"]));
    assert_eq!(each(&preview, "taken"), json!([true, false, false, true, false]));
    assert_eq!(event.names().await, ["Aina"]);

    let left_out = event.upload("roster", TICKETS).await.json()["left_out"].clone();
    assert_eq!(left_out[0], json!({"line": 3, "text": "Jan Sowa", "why": "refunded"}));
    assert_eq!(left_out.as_array().unwrap().len(), 3);
    assert_eq!(event.names().await, ["Aina", "Iga Wrona", "Iga Wrona"]);
}

#[tokio::test]
async fn a_program_chooses_the_columns_the_encoding_and_the_lines() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    event.upload("roster?columns=ignore,ignore,ignore,ignore,name&skip=4,5,6", TICKETS).await;
    assert_eq!(
        client.send("POST", &format!("{}/roster", event.api), &[OWNER], LATIN_2.into()).await.problem(),
        "422 other-encoding"
    );
    event.send_file("/roster?encoding=iso-8859-2", LATIN_2).await;
    event.send_file("/roster?encoding=windows-1250", LATIN_2).await;
    assert_eq!(event.names().await, ["Aina", "Crow", "Owl", "Łąka Śliwa", "Ł±ka ¦liwa"]);
    for query in ["columns=surname", "skip=two", "headings=maybe", "encoding=runes"] {
        assert_eq!(event.upload(&format!("roster?{query}"), TICKETS).await.status, 400, "{query}");
    }
}

#[tokio::test]
async fn one_faulty_row_stops_the_whole_roster_until_it_is_left_out() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let preview = event.upload("roster-previews", WITH_A_BAD_NUMBER).await.json();
    assert!(preview["rows"][1]["problem"].as_str().unwrap().contains("seven"));
    let refused = event.upload("roster?headings=true", WITH_A_BAD_NUMBER).await;
    assert!(refused.status == 422 && refused.text.contains("line 3"), "{}", refused.text);
    assert_eq!(event.names().await, ["Aina"]);
    event.upload("roster?skip=3", WITH_A_BAD_NUMBER).await;
    assert_eq!(event.names().await, ["Aina", "Ewa", "Hana"]);
}

/// The preview page, as a browser holds it.
struct Preview<'a> {
    client: &'a Client,
    path: String,
    page: Answer,
}

impl<'a> Preview<'a> {
    async fn of(client: &'a Client, event: &Event<'_>, file: &[u8]) -> Self {
        let path = format!("{}/desk/import", event.page);
        Self { client, page: client.post_parts(&path, &[("roster", file)]).await, path }
    }

    async fn of_new_event(client: &'a Client, files: &[(&str, &[u8])]) -> Self {
        let parts = [&[("name", &b"Cup"[..]), ("rules", b"vanguard"), ("key", b"first")], files].concat();
        Self { client, page: client.post_parts("/new", &parts).await, path: "/new".into() }
    }

    /// What the API says of the event that it has led to.
    async fn created(&self, path: &str) -> Value {
        let id = self.page.header("location").split('/').nth(2).unwrap().to_owned();
        self.client.get(&format!("/api/v1/tournaments/{id}{path}"), &[OWNER]).await.json()
    }

    /// What its form would send untouched.
    fn fields(&self) -> Vec<(String, String)> {
        let attribute = |tag: &str, name: &str| {
            Some(tag.split_once(&format!(" {name}=\""))?.1.split('"').next()?.replace("&#34;", "\""))
        };
        let (mut fields, mut list) = (Vec::new(), String::new());
        for (tag, text) in self.page.text.split('<').filter_map(|part| part.split_once('>')) {
            let (name, value) = (attribute(tag, "name"), attribute(tag, "value").unwrap_or(text.into()));
            match tag.split(' ').next().unwrap() {
                "select" => list = name.unwrap(),
                "option" if tag.contains("selected") => fields.push((list.clone(), value)),
                "input" if tag.contains("hidden") || tag.contains("checked") => fields.push((name.unwrap(), value)),
                _ => {}
            }
        }
        fields
    }

    /// Of two fields of one name the later counts, and an empty one is a box not ticked.
    async fn send(&self, changes: &[(&str, &str)]) -> Self {
        let fields = self.fields();
        let parts = fields.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain(changes.iter().copied());
        let parts: Vec<_> = parts.map(|(name, value)| (name, value.as_bytes())).collect();
        Self { page: self.client.post_parts(&self.path, &parts).await, path: self.path.clone(), client: self.client }
    }
}

const REGISTER: (&str, &str) = ("then", "register");

#[tokio::test]
async fn the_page_registers_those_ticked_once_however_often_it_is_sent() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let preview = Preview::of(&client, &event, TICKETS.as_bytes()).await;
    for flag in ["Refunded or cancelled", "Duplicate", "Same name as another row", "Already registered"] {
        assert!(preview.page.text.contains(&format!(">{flag}</span>")), "{flag}");
    }
    for _ in 0..2 {
        let sent = preview.send(&[("take-3", "true"), ("take-5", ""), REGISTER]).await;
        assert!(sent.page.header("location").ends_with("/desk/players?done=3"));
    }
    assert_eq!(event.names().await, ["Aina", "Iga Wrona", "Jan Sowa"]);
}

#[tokio::test]
async fn a_changed_column_or_encoding_is_shown_before_anyone_is_registered_by_it() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    for (file, change, shown) in [
        (TICKETS.as_bytes(), ("column-4", "nickname"), "Crow"),
        (LATIN_2, ("roster_encoding", "windows-1250"), "Ł±ka ¦liwa"),
    ] {
        let before = event.names().await;
        let changed = Preview::of(&client, &event, file).await.send(&[change, REGISTER]).await;
        assert!(changed.page.text.contains(&format!("<b>{shown}</b>")));
        assert_eq!(event.names().await, before);
        changed.send(&[REGISTER]).await;
        assert_eq!(event.names().await[before.len()], shown);
    }
}

#[tokio::test]
async fn a_refused_roster_stays_on_the_page_with_its_ticks_and_registers_nobody() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let preview = Preview::of(&client, &event, format!("{WITH_A_BAD_NUMBER}Iga,1\n").as_bytes()).await;
    let faulty = preview.send(&[REGISTER]).await;
    let clashing = faulty.send(&[("take-3", ""), REGISTER]).await;
    let nobody = clashing.send(&[("take-2", ""), ("take-4", ""), ("take-5", ""), REGISTER]).await;
    let empty = Preview::of(&client, &event, b"").await;
    for (step, refused) in [&faulty, &clashing, &nobody, &empty].iter().enumerate() {
        assert!(refused.page.text.contains("role=\"alert\""), "step {step}");
    }
    assert_eq!(event.names().await, ["Aina"]);
    clashing.send(&[("take-5", ""), REGISTER]).await;
    assert_eq!(event.names().await, ["Aina", "Ewa", "Hana"]);
}

#[tokio::test]
async fn rows_beyond_those_listed_are_registered_too() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let roster: String = (1..=400).map(|number| format!("Guest {number}\n")).collect();
    let preview = Preview::of(&client, &event, roster.as_bytes()).await;
    assert!(preview.page.text.contains("Further rows that will be registered too: 100."));
    preview.send(&[REGISTER]).await;
    assert_eq!(event.read("").await["entrants"], 401);
}

#[tokio::test]
async fn ticks_outlast_a_change_of_columns_and_a_taken_number_is_marked_on_its_row() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let preview = Preview::of(&client, &event, TICKETS.as_bytes()).await;
    let changed = preview.send(&[("take-3", "true"), ("take-5", ""), ("column-4", "nickname")]).await;
    changed.send(&[("take-4", ""), ("take-6", ""), REGISTER]).await;
    assert_eq!(event.names().await, ["Aina", "Crow", "Owl"]);

    let clashing = "name,number\nEwa,7\nFarid,1\n";
    assert_eq!(each(&event.upload("roster-previews", clashing).await.json(), "problem")[0], Value::Null);
    let page = Preview::of(&client, &event, clashing.as_bytes()).await.page.text;
    let row = page.split("<li>").find(|row| row.contains("<b>Farid</b>")).unwrap();
    assert!(row.contains("departure") && page.find("<b>Farid") < page.find("<b>Ewa"), "{row}");
}

#[tokio::test]
async fn a_pasted_list_says_which_lines_it_left_out() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let page = event.after("type=add_list&names=Tonight:%0AEwa%0AFarid%0ATotal:+2").await;
    assert!(page.contains("repeats or notes: 1, 4."), "{page}");
    assert_eq!(event.names().await, ["Aina", "Ewa", "Farid"]);
}

const CREATE: (&str, &str) = ("then", "create");

#[tokio::test]
async fn a_new_events_roster_is_shown_first_keeps_its_contacts_and_makes_one_event() {
    let client = Client::new().await;
    let preview = Preview::of_new_event(&client, &[("roster", TICKETS.as_bytes())]).await;
    assert!(preview.page.text.contains("Refunded or cancelled"));
    assert_eq!(client.get("/api/v1/tournaments", &[OWNER]).await.json()["tournaments"], json!([]));
    let (first, again) = (preview.send(&[CREATE]).await, preview.send(&[CREATE]).await);
    assert_eq!(first.page.header("location"), again.page.header("location"));
    let entrants = first.created("/entrants").await["entrants"].clone();
    assert_eq!((entrants.as_array().unwrap().len(), &entrants[0]["contact"]), (3, &json!("iga@example.org")));
}

#[tokio::test]
async fn beside_a_sheet_a_roster_is_matched_and_those_in_no_round_are_asked_about() {
    let client = Client::new().await;
    let sheet = b"round,player1,player2,result\n1,Ala,\xa3ucja,win\n";
    let asked =
        Preview::of_new_event(&client, &[("roster", b"ala\nLucja\nNo Show\nLatecomer"), ("sheet", sheet)]).await;
    assert!(asked.page.text.contains("<b>Łucja</b>") && !asked.page.text.contains("value=\"create\""));
    let preview = asked.send(&[("sheet_encoding", "windows-1250"), CREATE]).await;
    assert!(preview.page.text.contains("in no round of the sheet: 2."), "{}", preview.page.text);
    let entrants = preview.send(&[("take-4", "true"), CREATE]).await.created("/entrants").await;
    let names: Vec<_> = entrants["entrants"].as_array().unwrap().iter().map(|one| one["name"].clone()).collect();
    assert_eq!(names, ["ala", "Lucja", "Latecomer"]);

    let event = client.event(&["ala", "No Show"]).await;
    let answer = event.send_file("/sheet?encoding=windows-1250", sheet).await.json();
    assert_eq!((&answer["in_no_round"][0]["name"], event.names().await.len()), (&json!("No Show"), 3));
}

#[tokio::test]
async fn a_roster_of_trios_makes_a_trio_fight() {
    let client = Client::new().await;
    let roster = b"number,team name,representative,player 1,player 2,player 3\n1,Otters,2,Iga,Mei,Kai\n";
    let created = Preview::of_new_event(&client, &[("roster", roster)]).await.send(&[CREATE]).await;
    assert_eq!(created.created("").await["team_size"], 3);
    assert_eq!(created.created("/entrants").await["entrants"][0]["representative"], 2);
}

#[tokio::test]
async fn partners_in_a_new_events_roster_make_a_tag_fight_and_clubs_do_not() {
    let client = Client::new().await;
    for (roster, size) in [("Your name,Partner name\nIga,Mei\nKai,Ola", 2), ("Name,Team\nIga,Owls\nMei,Owls", 1)] {
        let created = Preview::of_new_event(&client, &[("roster", roster.as_bytes())]).await.send(&[CREATE]).await;
        assert_eq!(created.created("").await["team_size"], size, "{roster}");
    }
}

#[tokio::test]
async fn whoever_played_keeps_their_nickname_though_refunded_or_unticked() {
    let client = Client::new().await;
    let roster = b"Name,Nickname,Status\nIga Wrona,Crow,Refunded\nMei Tan,Owl,";
    let files = [("roster", &roster[..]), ("sheet", b"round,player1,player2,result\n1,Iga Wrona,Mei Tan,win")];
    let created = Preview::of_new_event(&client, &files).await.send(&[("take-3", ""), CREATE]).await;
    let standings = created.created("/standings").await["standings"].clone();
    assert_eq!([&standings[0]["name"], &standings[1]["name"]], ["Crow", "Owl"]);
}

#[tokio::test]
async fn a_namesake_with_a_contact_of_their_own_enters_and_a_stale_previews_ticks_count() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let stale = Preview::of(&client, &event, b"Omar").await;
    for contact in ["a", "b"] {
        event.upload("roster", &format!("name,email\nOmar,{contact}@example.org")).await;
    }
    let again = event.upload("roster", "name,email\nomar,A@example.org").await;
    assert!(again.problem() == "422 all-left-out" && again.text.contains("Already registered"), "{}", again.text);
    stale.send(&[REGISTER]).await;
    assert_eq!(event.names().await, ["Aina", "Omar", "Omar", "Omar"]);
}
