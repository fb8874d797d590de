//! Reading the forms that choose heroes and finish a deck check.

use roundcall_core::decks::HeroChoice;
use roundcall_core::engine::limits;
use roundcall_core::judging::penalties::NewPenalty;
use roundcall_core::{CheckId, Command, Field, Refusal};

use crate::server::problem::Problem;
use crate::ui::fields::Fields;
use crate::ui::forms::Kind;

pub(super) fn choose_heroes(fields: &Fields, _: Kind) -> Result<Command, Problem> {
    let mut choices = Vec::new();
    for place in 0..limits::MEMBERS {
        let typed = (0..3).map(|hero| fields.text(&format!("hero-{place}-{hero}"))).filter(|hero| !hero.is_empty());
        let choice =
            HeroChoice { seat: fields.who(&format!("seat-{place}"))?, heroes: typed.map(String::from).collect() };
        // Someone who has no heroes yet may choose later.
        if !choice.heroes.is_empty() || fields.text(&format!("had-{place}")) == "true" {
            choices.push(choice);
        }
    }
    let HeroChoice { seat, heroes } = choices.pop().ok_or(Refusal::MissingText { field: Field::Heroes })?;
    Ok(Command::ChooseHeroes { entrant: fields.entrant()?, seat, heroes, mates: choices })
}

pub(super) fn finish_check(fields: &Fields, _: Kind) -> Result<Command, Problem> {
    let (finding, offence) = (fields.text("finding").to_owned(), fields.text("offence").split_once(' '));
    if offence.is_none() && !fields.text("penalty").is_empty() {
        return Err(Refusal::MissingText { field: Field::Infraction }.into());
    }
    let penalty = offence.map(|(entrant, infraction)| {
        let entrant = entrant.parse().map_err(Problem::malformed)?;
        Ok::<_, Problem>(NewPenalty {
            entrant,
            match_id: None,
            infraction: infraction.into(),
            penalty: fields.choice("penalty")?,
            note: finding.clone(),
            person: String::new(),
        })
    });
    let seconds = u32::from(fields.number::<u16>("extra_minutes")?.unwrap_or_default()) * 60;
    Ok(Command::FinishDeckCheck {
        check: CheckId(fields.required("check")?),
        seconds,
        penalty: penalty.transpose()?,
        finding,
    })
}
