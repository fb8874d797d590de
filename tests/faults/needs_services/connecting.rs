//! An address or a database that would not be what it seems is refused at the start.

use std::process::Command;

use super::surroundings::restored_elsewhere;
use crate::client::register;
use crate::server::{Data, output_of, provided, sql};

#[test]
#[ignore = "needs PostgreSQL"]
fn a_misspelt_parameter_is_refused_without_its_value() {
    let url = Data::on_postgres().url;
    let refusal = |query: &str| Data::at(&format!("{url}?{query}")).launch(&[], &[]).refusal();
    assert!(refusal("sslmod=verify-full").contains("the parameter \"sslmod\""));
    assert!(refusal("sslmode=verify_full").contains("PostgreSQL"));
    assert!(!refusal("pasword=plums").contains("plums") && !refusal("password=plums&pears").contains("pears"));
    assert!(Data::at(&url).launch(&["env", "PGSSLMODE=verifyfull"], &[]).refusal().contains("sslmode is one of"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_root_certificate_that_is_given_is_checked_also_where_tls_is_only_required() {
    let (data, right) = (Data::on_postgres(), provided("ROUNDCALL_TEST_PG_AUTHORITY"));
    let make =
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=other -keyout key -out wrong.pem";
    output_of(Command::new("openssl").args(make.split(' ')).current_dir(data.folder()));
    let wrong = data.folder().join("wrong.pem").display().to_string();
    for mode in ["require", "verify-ca", "verify-full"] {
        let with = |authority: &str| Data::at(&format!("{}?sslrootcert={authority}&sslmode={mode}", data.url));
        assert!(with(&wrong).launch(&[], &[]).refusal().contains("certificate"), "{mode}");
        assert!(with("missing.pem").launch(&[], &[]).refusal().contains("missing.pem"), "{mode}");
        let trusted = with(&right);
        let (_server, client) = trusted.serve(&[]);
        client.event_of_four();
    }
    let required = Data::at(&format!("{}?sslmode=require", data.url));
    assert!(required.launch(&["env", &format!("PGSSLROOTCERT={wrong}")], &[]).refusal().contains("certificate"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_cannot_hold_every_name_is_refused_and_its_events_can_be_moved() {
    let (whole, narrow) = (Data::on_postgres(), Data::on_postgres_with("ENCODING 'LATIN1' TEMPLATE template0"));
    assert!(narrow.launch(&[], &[]).refusal().contains("its encoding is LATIN1"));
    assert_eq!(sql(&narrow.url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), "0");

    let (_server, client) = whole.serve(&[]);
    let event = client.event_of_four();
    client.run(&event, register(&["Zoë"]));
    output_of(Command::new("sh").args(["-c", "pg_dump \"$0\" | psql --no-psqlrc \"$1\"", &whole.url, &narrow.url]));
    let elsewhere = restored_elsewhere(&narrow, &[]);
    let (_other, moved) = elsewhere.serve(&[]);
    assert_eq!(moved.entrants(&event)[4]["name"], "Zoë");
}
