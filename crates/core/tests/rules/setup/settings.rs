//! Changing an event's settings.

use jiff::civil::date;
use roundcall_core::{Changes, Command, Ending, Field, Refusal};
use serde_json::{Value, from_value, json};

use crate::event::{Event, configure};

fn configuring(mut fields: Value) -> Command {
    fields["type"] = json!("configure");
    from_value(fields).unwrap()
}

#[test]
fn a_setting_left_out_stays_and_a_null_date_goes() {
    let mut event = Event::vanguard();
    event.must(configuring(json!({"date": "2031-03-08"})));
    event.must(configuring(json!({"place": "Pier 4"})));
    assert_eq!(event.settings().date, Some(date(2031, 3, 8)));
    event.must(configuring(json!({"date": null})));
    assert_eq!((event.settings().date, event.settings().place.as_str()), (None, "Pier 4"));
    assert!(event.ignores(configuring(json!({"name": " Harbour  Cup"}))));
}

#[test]
fn senseless_settings_are_refused() {
    let range = |field, least, most| Refusal::OutOfRange { field, least, most };
    for (fields, refusal) in [
        (json!({"name": ""}), Refusal::MissingText { field: Field::Name }),
        (json!({"best_of": 2}), Refusal::BadBestOf),
        (json!({"minutes": 601}), range(Field::Minutes, 1, 600)),
        (json!({"ending": {"after": "rounds", "rounds": 0}}), range(Field::Rounds, 1, 64)),
        (json!({"ending": {"after": "fewer-active", "count": 1}}), range(Field::Count, 2, 65_536)),
    ] {
        assert_eq!(Event::vanguard().refusal(configuring(fields)), refusal);
    }
}

// 5.1
#[test]
fn vanguard_can_be_best_of_three() {
    let mut event = Event::vanguard().after("1 Asha v Bruno");
    event.must(configure(Changes { best_of: Some(3), ..Changes::default() }));
    event.record("1 Asha 2-1");
    assert_eq!(event.result_of(1, "Bruno"), "1-2");
}

#[test]
fn a_new_ending_applies_to_the_stage_being_played() {
    let event = Event::vanguard().after("1 Asha win Bruno \n stage Sunday \n 2 Asha win Bruno");
    let event = event.ending(Ending::OneMore {});
    let endings: Vec<_> = event.settings().stages.iter().map(|stage| stage.ending).collect();
    assert_eq!(endings, [Ending::Advised {}, Ending::OneMore {}]);
}
