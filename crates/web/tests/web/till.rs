//! Fees, prizes and the shared room, through the pages' forms and the files.

use serde_json::{Value, json};

use crate::client::{Client, Event, FORM, OWNER};

async fn paid_night<'a>(client: &'a Client, more: Value) -> Event<'a> {
    let mut settings = json!({"name": "Friday", "rules": "vanguard", "fee": 500, "currency": "EUR", "rounds": 1});
    settings.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap());
    client.create(settings).await
}

async fn set_up(client: &Client, form: &str) -> Value {
    let created = client.post("/new", &[OWNER, FORM], format!("rules=vanguard&{form}")).await;
    let id = created.header("location").split('/').nth(2).unwrap_or_else(|| panic!("{}", created.text));
    client.get(&format!("/api/v1/tournaments/{id}"), &[OWNER]).await.json()
}

#[tokio::test]
async fn a_free_event_with_no_prizes_shows_none_of_it() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    for path in ["", "/about", "/desk", "/desk/players", "/desk/print", &format!("/me/{}", event.code_of(1).await)] {
        let page = event.view(path, &[OWNER]).await.text;
        assert!(
            ["/desk/door", "/desk/till", "cash-up", "played-for", "Owes"].iter().all(|sign| !page.contains(sign)),
            "{path}"
        );
    }
    assert!(!client.get("/", &[OWNER]).await.text.contains("/cash-up"));
}

#[tokio::test]
async fn set_up_reads_amounts_and_places_as_typed_and_the_shop_keeps_the_currency() {
    let client = Client::new().await;
    let form = "name=Friday&fee=12,50&currency=PLN&by_the_door=true&prize-0-places=1&prize-0-share=40&prize-1-places=3–4&prize-1-credit=5&win-item=Pack";
    let event = set_up(&client, form).await;
    let prizes = json!({"places": [{"share": 40}, {}, {"credit": 500}, {"credit": 500}], "win": {"item": "Pack"}, "attendance": {}});
    assert_eq!((&event["fee"], &event["prizes"], &event["entry"]["check_in"]), (&json!(1250), &prizes, &json!(true)));
    assert_eq!(client.get("/api/v1/shop", &[OWNER]).await.json()["currency"], "PLN");
    assert_eq!(set_up(&client, "name=Free&currency=PLN&by_the_door=true").await["entry"]["check_in"], false);

    for (wrong, cause) in [
        ("fee=5", "Choose the currency"),
        ("fee=1.200", "not an amount"),
        ("prize-0-credit=5", "needs its places"),
        ("prize-0-places=1-2&prize-0-item=a&prize-1-places=2&prize-1-item=b", "Place 2 is in two"),
    ] {
        let refused = client.post("/new", &[OWNER, FORM], format!("name=Wrong&rules=vanguard&{wrong}")).await;
        assert!(refused.status == 422 && refused.text.contains(cause), "{wrong}");
    }
}

#[tokio::test]
async fn set_up_takes_the_tables_that_its_own_day_leaves_free() {
    let client = Client::new().await;
    paid_night(&client, json!({"floor": {"last_table": 12}})).await;
    assert!(client.get("/new", &[OWNER]).await.text.contains("from 13"));
    assert_eq!(set_up(&client, "name=Side").await["floor"]["first_table"], 13);
    assert_eq!(set_up(&client, "name=Later&date=2099-01-01").await["floor"]["first_table"], 1);
}

#[tokio::test]
async fn a_ticket_file_brings_what_was_paid_and_the_codes_and_the_exports_carry_them() {
    let client = Client::new().await;
    let event = paid_night(
        &client,
        json!({"system": "single-elimination", "rounds": null, "prizes": {"attendance": {"credit": 50}}}),
    )
    .await;
    event.upload("roster", "Attendee Name,Email,Total Paid,Player ID,Deck Code\nAina Yusof,aina@example.org,€5.40,0071,AB12\nBorys Lis,,\"2,00\",,\n").await;
    let till = event.read("/till").await;
    assert_eq!(
        (&till["taken"]["online"], &till["owing"]),
        (&json!(700), &json!([{"number": 2, "name": "Borys Lis", "amount": 300}]))
    );
    for typed in ["yusof,+aina", "aina@example"] {
        assert!(
            event
                .view(&format!("/desk/door?who={typed}"), &[OWNER])
                .await
                .text
                .contains(r#"class="arrival">Aina Yusof"#),
            "{typed}"
        );
    }

    let person =
        client.post("/api/v1/people", &[OWNER], json!({"name": "Borys Lis", "customer_number": "0042"})).await.json();
    event.run(json!({"type": "link_people", "links": [{"entrant": 2, "person": person["id"]}]})).await;
    event.play(1, "win").await;
    assert!(event.download("/exports/publisher-players.csv").await.text.contains("1,'0071,Aina Yusof,AB12,1,0,0"));
    assert!(event.download("/exports/credit.csv").await.text.contains("0042,Borys Lis,0.5"));
    assert!(event.view("/desk/print/report", &[OWNER]).await.text.contains("AB12"));
}

#[tokio::test]
async fn the_door_takes_nobody_on_a_key_unless_what_was_typed_can_be_only_them() {
    let client = Client::new().await;
    let event = paid_night(&client, json!({})).await;
    for name in ["Anna Lee", "Annie Wong", "Hugo Brown"] {
        client.post("/api/v1/people", &[OWNER], json!({ "name": name })).await;
    }
    event.submit("type=add_one&name=Anna+Lee&at_door=true&method=cash").await;
    for (typed, taken) in [
        ("hug", Some("Hugo Brown")),
        ("Zed Ray", Some("Zed Ray")),
        ("Hugo B.", Some("Hugo Brown")),
        ("ann", None),
        ("hgo", None),
        ("ugo", None),
        ("Hu Brown", None),
        ("Ana Lee", None),
        ("Hugo Browne", None),
        ("1Zed Ray", None),
    ] {
        let page = event.view(&format!("/desk/door?who={}", typed.replace(' ', "+")), &[OWNER]).await.text;
        assert_eq!(page.split(r#"class="arrival">"#).nth(1).and_then(|rest| rest.split('<').next()), taken, "{typed}");
        assert_eq!(page.contains(r#"data-key="1""#), taken.is_some());
    }
}

#[tokio::test]
async fn a_walk_in_is_checked_in_on_the_day_and_not_before() {
    let client = Client::new().await;
    for (date, state) in [(json!(null), "in"), (json!("2099-01-01"), "not-checked-in")] {
        let event = paid_night(&client, json!({"date": date, "entry": {"check_in": true}})).await;
        event.submit("type=add_one&name=Aina").await;
        assert_eq!(event.read("/entrants").await["entrants"][0]["state"], state);
    }
}

#[tokio::test]
async fn a_days_cash_up_adds_up_its_events_by_currency_and_a_backup_keeps_it() {
    let client = Client::new().await;
    for (currency, method) in [("EUR", "cash"), ("EUR", "card"), ("PLN", "cash")] {
        let event = paid_night(&client, json!({"currency": currency, "time_zone": "UTC", "date": "2099-01-01"})).await;
        event.run(json!({"type": "register", "entrants": [{"name": "Aina", "paid": {"method": method}}, {"name": "Borys"}]})).await;
    }
    let today = roundcall_core::till::trading_day(jiff::Timestamp::now(), &jiff::tz::TimeZone::UTC);
    let path = format!("/api/v1/cash-up?day={today}");
    let day = client.get(&path, &[OWNER]).await.json();
    assert_eq!(
        (&day["taken"]["EUR"], &day["taken"]["PLN"]["cash"]),
        (&json!({"cash": 500, "card": 500, "credit": 0, "online": 0}), &json!(500))
    );
    assert_eq!(day["tournaments"][0]["owing"][0]["name"], "Borys");

    let (backup, other) = (client.get("/api/v1/backups/own", &[OWNER]).await.bytes, Client::new().await);
    other.send("POST", "/api/v1/backups", &[OWNER], backup.into()).await;
    assert_eq!(other.get(&path, &[OWNER]).await.json()["taken"], day["taken"]);
}

#[tokio::test]
async fn the_public_sees_what_is_played_for_and_a_player_what_they_won_and_owe() {
    let client = Client::new().await;
    let event = paid_night(&client, json!({"prizes": {"places": [{"credit": 300, "item": "<b>Mat</b>"}]}})).await;
    event.run(json!({"type": "register", "entrants": [{"name": "Aina"}, {"name": "Borys"}]})).await;
    let public = event.view("", &[]).await.text;
    assert!(public.contains("€3.00 credit") && !public.contains("<b>Mat"));
    event.play(1, "win").await;
    assert!(event.after("type=close").await.contains("2 players still owe €10.00"));
    let own = event.view(&format!("/me/{}", event.code_of(event.seated_at(1).await[0]).await), &[]).await.text;
    assert!(own.contains("You won") && own.contains("To pay at the desk: €5.00"));
}

#[tokio::test]
async fn a_queue_that_fills_opens_one_successor_on_free_tables() {
    let client = Client::new().await;
    let queue = paid_night(&client, json!({"name": "Draft", "entry": {"queue": 2, "sign_up": true}})).await;
    let sign_up = async |name| client.post(&format!("{}/sign-up", queue.page), &[FORM], format!("name={name}")).await;
    sign_up("Aina").await;
    sign_up("Borys").await;
    let (third, next) = (sign_up("Chen").await, queue.read("").await["successor"].as_str().unwrap().to_owned());
    assert!(third.status == 409 && third.text.contains(&format!("/t/{next}")));
    queue.play(1, "win").await;
    let (next, all) = (
        client.get(&format!("/api/v1/tournaments/{next}"), &[]).await.json(),
        client.get("/api/v1/tournaments", &[]).await.json(),
    );
    assert_eq!(
        (&next["name"], &next["fee"], &next["floor"]["first_table"], &all["total"]),
        (&json!("Draft 2"), &json!(500), &json!(2), &json!(2))
    );
}

#[tokio::test]
async fn drop_and_join_from_a_page_that_a_new_round_has_overtaken_drops_nobody() {
    let client = Client::new().await;
    let (main, side) = (client.event(&["Aina", "Borys", "Chen", "Dewi"]).await, client.event(&["Aina"]).await);
    main.play(1, "win").await;
    let form = async || {
        let (both, seen) = (side.read("/room").await["others"][0].clone(), main.read("").await["seen"].clone());
        let fields = [
            ("event", &both["id"]),
            ("here", &both["entrants"][0]["here"]),
            ("there", &both["entrants"][0]["there"]),
            ("seen", &seen),
        ];
        fields.map(|(name, value)| format!("{name}={}", value.as_str().unwrap())).join("&")
    };
    let (stale, path) = (form().await, format!("{}/desk/drop-and-join", side.page));
    main.run(json!({"type": "begin_round", "round": 2})).await;
    assert_eq!(client.post(&path, &[OWNER, FORM], stale).await.status, 409);
    assert_eq!(client.post(&path, &[OWNER, FORM], form().await).await.status, 303);
    assert_eq!(main.read("/entrants").await["entrants"][0]["active"], false);
}

#[tokio::test]
async fn an_announcement_to_all_reaches_the_days_events_and_only_the_shops_own_staff_may_make_one() {
    let client = Client::new().await;
    let (main, side, later) = (
        client.event(&["Aina"]).await,
        client.event(&["Borys"]).await,
        paid_night(&client, json!({"date": "2099-01-01"})).await,
    );
    let (form, helper) = (
        "type=announce&text=Pizza&minutes=5&everywhere=true",
        format!("Bearer {}", main.appoint("Jan", "organiser").await),
    );
    assert_eq!(
        client.post(&format!("{}/desk/do", main.page), &[FORM, ("authorization", &helper)], form).await.status,
        403
    );
    main.after(form).await;
    for (event, text) in [(main, "Pizza"), (side, "Pizza"), (later, "")] {
        assert_eq!(event.read("").await["announcement"], text);
    }
}

#[tokio::test]
async fn the_second_of_two_scorekeepers_is_told_the_kept_result_and_who_entered_it() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event
        .run_as(
            &event.appoint("Jan Mróz", "staff").await,
            json!({"type": "record_result", "match": 1, "result": "win"}),
        )
        .await;
    let told = event.attempt(json!({"type": "record_result", "match": 1, "result": "loss"})).await.json();
    assert_eq!(told["kept_by"], "Jan Mróz");
    let page = event.submit("type=record_result&match=1&result=loss").await.text;
    assert!(page.contains(&format!("Kept: {}, entered by Jan Mróz", told["kept"].as_str().unwrap())));
}

#[tokio::test]
async fn a_ticket_file_pays_for_someone_who_is_entered_already_once_and_not_again_after_a_refund() {
    let client = Client::new().await;
    let event = paid_night(&client, json!({})).await;
    event.run(json!({"type": "register", "entrants": [{"name": "Aina Yusof"}]})).await;
    let taken = async |file| {
        (event.upload("roster", file).await.status.as_u16(), event.read("/till").await["taken"]["online"].clone())
    };
    assert_eq!(taken("Name,Paid,Player ID\nAina Yusof,5,77\nBorys Lis,5,").await, (200, json!(1000)));
    assert_eq!(event.read("/entrants").await["entrants"][0]["player_id"], "77");
    event.run(json!({"type": "refund", "entrant": 1})).await;
    assert_eq!(taken("Name,Paid\nAina Yusof,5\nBorys Lis,5\nChen Wei,5").await, (200, json!(1000)));
}

#[tokio::test]
async fn a_second_door_takes_neither_the_same_walk_in_nor_one_more_for_a_queue_that_has_filled() {
    let client = Client::new().await;
    let event = paid_night(&client, json!({"entry": {"queue": 2}})).await;
    let seen = event.read("").await["seen"].as_str().unwrap().to_owned();
    let mut answers = Vec::new();
    for name in ["Ola+Nix", "ola+nix", "Jan+Lis", "Mei+Tan"] {
        answers
            .push(event.submit(&format!("type=add_one&name={name}&at_door=true&method=cash&seen={seen}")).await.status);
    }
    assert_eq!(answers, [303, 409, 303, 409]);

    client
        .send(
            "DELETE",
            &format!("/api/v1/tournaments/{}", event.read("").await["successor"].as_str().unwrap()),
            &[OWNER],
            "".into(),
        )
        .await;
    event.play(1, "win").await;
    assert!(event.read("").await["successor"].is_null());
}

#[tokio::test]
async fn the_pages_move_no_match_to_a_table_where_another_event_is_playing() {
    let client = Client::new().await;
    let (main, side) = (client.event(&["Aina", "Borys"]).await, client.event(&["Chen", "Dewi"]).await);
    side.run(json!({"type": "move_to_tables", "first_table": 9})).await;
    for event in [&main, &side] {
        event.run(json!({"type": "begin_round", "round": 1})).await;
    }
    assert!(main.submit("type=move_match&match=1&table=9").await.text.contains("Friday is playing at table 9"));
}

#[tokio::test]
async fn someone_who_pays_on_the_cash_up_keeps_their_row() {
    let client = Client::new().await;
    let event = paid_night(&client, json!({})).await;
    let version = event.run(json!({"type": "register", "entrants": [{"name": "Aina"}, {"name": "Borys"}]})).await;
    let back = format!("{}/desk/till?since={version}", event.page);
    assert!(event.view("/desk/till", &[OWNER]).await.text.contains(&back));
    let page = event.after(&format!("type=pay&entrant=1&method=cash&back={back}")).await;
    assert!(page.find(r#"class="name">Aina"#).unwrap() < page.find(r#"class="name">Borys"#).unwrap());
}

#[tokio::test]
async fn the_door_and_a_persons_history_show_an_earlier_debt_until_it_is_paid() {
    let client = Client::new().await;
    let earlier = paid_night(&client, json!({"name": "Last week", "date": "2027-03-05"})).await;
    for name in ["Ben+Roy", "Ola+Nix"] {
        earlier.submit(&format!("type=add_one&name={name}&at_door=true")).await;
    }
    earlier.play(1, "win").await;
    let tonight = paid_night(&client, json!({})).await;
    let door = async |event: &Event<'_>| event.view("/desk/door?who=ben", &[OWNER]).await.text;
    assert!(door(&tonight).await.contains("Ben Roy still owes €5.00 for Last week, 5 March 2027."));
    assert!(!door(&earlier).await.contains("still owes"));
    let ben = client.get("/api/v1/people?q=ben", &[OWNER]).await.json()["people"][0].clone();
    let pass = client.get(&format!("/pass/{}", ben["code"].as_str().unwrap()), &[]).await.text;
    assert!(pass.contains("Last week") && !pass.contains("Owes"), "a pass can be lost");
    let history = client.get(&format!("/api/v1/people/{}", ben["id"].as_str().unwrap()), &[OWNER]).await.json();
    assert_eq!(history["career"]["events"][0]["owes"], json!({"amount": 500, "currency": "EUR"}));

    earlier.run(json!({"type": "arrive", "entrant": 1, "method": "cash"})).await;
    assert!(!door(&tonight).await.contains("still owes"));
}

#[tokio::test]
async fn the_door_says_when_someone_has_checked_in_at_the_nights_other_event() {
    let client = Client::new().await;
    let (main, side) = (paid_night(&client, json!({})).await, paid_night(&client, json!({"name": "Pods"})).await);
    side.submit("type=add_one&name=Hugo+Brown&at_door=true&method=cash").await;
    assert!(main.view("/desk/door?who=Hugo+Brown", &[OWNER]).await.text.contains("Hugo Brown is still in Pods."));
}

#[tokio::test]
async fn the_door_shows_a_teams_debt_once_and_under_the_teams_name() {
    let client = Client::new().await;
    let earlier = paid_night(&client, json!({"name": "Tag", "date": "2027-03-05", "team_size": 2})).await;
    for team in ["Owls:+Ben+Roy,+Ola+Nix", "Foxes:+Ida+Moe,+Jon+Poe"] {
        earlier.submit(&format!("type=add_one&name={team}&at_door=true")).await;
    }
    earlier.run(json!({"type": "begin_round", "round": 1})).await;
    let tonight = paid_night(&client, json!({"team_size": 2})).await;
    tonight.submit("type=add_one&name=Larks:+Ben+Roy,+Ola+Nix").await;
    let door = tonight.view("/desk/door?who=larks", &[OWNER]).await.text;
    assert_eq!(door.matches("Owls still owes €5.00 for Tag").count(), 1, "{door}");
}

#[tokio::test]
async fn before_a_regular_enters_the_desk_knows_how_they_are_shown_and_what_bars_them() {
    let client = Client::new().await;
    let earlier = paid_night(&client, json!({})).await;
    earlier.submit("type=add_list&names=Ben+Roy%0AOla+Nix").await;
    earlier.play(1, "win").await;
    let ola = client.get("/api/v1/people?q=ola", &[OWNER]).await.json()["people"][0]["id"].clone();
    earlier.submit(&format!("type=shorten&person={}", ola.as_str().unwrap())).await;
    earlier.run(json!({"type": "close"})).await;
    let tonight = paid_night(&client, json!({})).await;
    assert!(tonight.view("/desk/door?who=ola", &[OWNER]).await.text.contains("In public: Ola N."));
    tonight.run(json!({"type": "set_eligibility", "barred": ["Ben Roy"], "invited": []})).await;
    for page in ["/desk", "/desk/door?who=ben"] {
        assert_eq!(tonight.view(page, &[OWNER]).await.text.matches("On the barred list").count(), 1, "{page}");
    }
}
