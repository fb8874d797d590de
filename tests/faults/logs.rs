//! What the server prints may be kept for years, and read by people who have no part in the event.

use std::io::Write;
use std::net::TcpListener;

use serde_json::{Value, json};

use crate::client::{API, FORM, OWNER, TOKEN, register};
use crate::server::Data;

const DATABASE_PASSWORD: &str = "quinces-and-figs";

fn check_the_log_of_an_evening(data: Data) {
    let (mut server, client) = data.serve(&["--log-level", "info", "--log-format", "json"]);
    let link = server.password_link();
    let signed_in = client.post(&link, &[FORM], "name=Olimpia&password=plums-and-pears");
    let session = [("Cookie", signed_in.cookie())];
    assert_eq!(client.post("/sign-in", &[FORM], "name=Olimpia&password=a-wrong-guess").status, 403);
    let token = client.post("/api/v1/tokens", &session, json!({"name": "Stream"})).json()["token"].clone();
    let event = client.create("vanguard");
    client.run(&event, register(&["Zofia", "Borys"]));
    client.run(&event, json!({"type": "appoint", "name": "Farid", "roles": ["judge"]}));
    client.run(&event, json!({"type": "begin_round", "round": 1}));
    let code = client.read(&event, "/entrants")["entrants"][0]["code"].clone();
    let invitation = client.read(&event, "/officials")["officials"][0]["invitation"].clone();
    let [token, code, invitation] = [&token, &code, &invitation].map(|secret| secret.as_str().unwrap());
    let paths = ["/me/{code}", "/me?code={code}", "/me/{code}/nowhere", "/join/{invitation}", "?q=Zofia"];
    for path in paths.map(|path| path.replace("{code}", code).replace("{invitation}", invitation)) {
        client.get(&format!("/t/{event}{path}"), &[("Authorization", &format!("Bearer {token}"))]);
    }
    assert_eq!(client.post(&format!("{API}/{event}/commands"), &[OWNER], r#"{"type": "Zofia"}"#).status, 400);
    server.signal("TERM");
    assert_eq!(server.exit_status(), Some(0));

    let (banner, log) = (server.out.text(), server.err.text());
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).expect(line)).collect();
    assert!(lines.iter().all(|line| line["timestamp"].is_string() && line["level"].is_string()));
    assert!(lines.iter().any(|line| line["route"] == "/t/{id}/me/{code}" && line["status"] == 200), "{log}");
    let session = signed_in.cookie().split_once('=').unwrap().1;
    let passwords = ["plums-and-pears", "a-wrong-guess", DATABASE_PASSWORD];
    for secret in [&passwords[..], &[TOKEN, token, session, code, invitation], &["Olimpia", "Zofia", "Farid"]].concat()
    {
        assert!(!log.contains(secret) && !banner.contains(secret), "{secret} is in {banner}{log}");
    }
    // The banner has it, as that is how the owner gets in.
    assert!(!log.contains(link.rsplit('/').next().unwrap()));
}

fn refusal_of(url: &str) -> String {
    let data = Data::at(url);
    let mut server = data.launch(&[], &[]);
    assert_eq!(server.exit_status(), Some(2));
    let said = server.out.text() + &server.err.text();
    assert!(!said.contains(DATABASE_PASSWORD), "{said}");
    said
}

#[test]
fn every_line_of_the_log_is_json_and_holds_no_secret_or_name() {
    check_the_log_of_an_evening(Data::on_sqlite());
}

#[cfg(unix)]
#[test]
fn a_low_limit_on_open_files_is_in_the_banner() {
    let data = Data::on_sqlite();
    let server = data.launch(&["sh", "-c", r#"ulimit -n 256 && exec "$@""#, "sh"], &[]);
    server.password_link();
    assert!(server.out.text().contains("at most 192, by the system's limit on open files"), "{}", server.out.text());
}

#[test]
fn an_empty_database_address_is_as_good_as_none() {
    let data = Data::at("");
    let _serving = data.serve(&[]);
    assert!(data.folder().join("roundcall.db").is_file());
}

#[test]
fn a_wrong_database_address_is_explained_without_its_password() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (place, secret) = (listener.local_addr().unwrap(), DATABASE_PASSWORD);
    std::thread::spawn(move || listener.incoming().flatten().for_each(|mut socket| drop(socket.write(b"Who?"))));
    let (not_postgres, form) =
        (format!("cannot use PostgreSQL at {place}/events"), "postgres://USER:PASSWORD@HOST/NAME");
    for (url, explanation) in [
        (format!("postgres://ola:{secret}@{place}/events"), &*not_postgres),
        (format!("postgres://ola@{place}/events?password={secret}"), &not_postgres),
        (format!("postgres://ola@{place}/events?sslpassword={secret}"), "the parameter \"sslpassword\""),
        (format!("postgres://ola:{secret}@127.0.0.1:port/events"), form),
        (format!("postgress://ola:{secret}@{place}/events"), form),
        // A slash in the password makes the user look like a host, and the rest like a database's name.
        (format!("postgres://{place}/{secret}@{place}/events"), "%2F"),
    ] {
        let said = refusal_of(&url);
        assert!(said.contains(explanation), "{url}: {said}");
    }
}

mod needs_services {
    use super::*;

    fn with_password() -> String {
        Data::on_postgres().url.replace('@', &format!(":{DATABASE_PASSWORD}@"))
    }

    #[test]
    #[ignore = "needs PostgreSQL"]
    fn neither_log_nor_banner_holds_the_databases_password() {
        check_the_log_of_an_evening(Data::at(&with_password()));
    }

    #[test]
    #[ignore = "needs PostgreSQL"]
    fn a_database_that_does_not_exist_is_named() {
        assert!(refusal_of(&format!("{}_typo", with_password())).ends_with("_typo\" does not exist\n"));
    }

    #[test]
    #[ignore = "needs PostgreSQL"]
    fn a_user_who_may_not_make_tables_is_told_to_own_the_database() {
        let url = Data::on_postgres().url;
        crate::server::sql(&url, "CREATE ROLE lodger LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC");
        let said = refusal_of(&url.replace("roundcall@", "lodger@"));
        assert!(said.ends_with("Make that user the database's owner.\n"), "{said}");
    }
}
