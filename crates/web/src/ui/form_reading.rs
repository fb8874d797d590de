//! Reading a form's fields into a struct.
//!
//! A field that is missing is as one left empty: None, false, or no text. `member-0` and `member-1` make a list or a
//! map called `member`, and `hero-0-1` one within another.

use std::collections::BTreeMap;

use roundcall_core::engine::input;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, IntoDeserializer, Visitor};

use crate::server::problem::Problem;

/// The fields under one name, each by the rest of its name. The field of that very name has an empty one.
#[derive(Default)]
pub(super) struct Group<'a>(pub(super) Vec<(&'a str, &'a str)>);

impl<'a> Group<'a> {
    fn text(&self) -> &'a str {
        self.0.iter().find(|(rest, _)| rest.is_empty()).map_or("", |&(_, text)| text)
    }

    fn parts<K: Ord>(self, split: impl Fn(&'a str) -> Option<(K, &'a str)>) -> BTreeMap<K, Self> {
        let mut parts: BTreeMap<K, Self> = BTreeMap::new();
        for ((key, rest), text) in self.0.into_iter().filter_map(|(name, text)| Some((split(name)?, text))) {
            parts.entry(key).or_default().0.push((rest, text));
        }
        parts
    }
}

fn first_word(name: &str) -> (&str, &str) {
    name.split_once('-').unwrap_or((name, ""))
}

fn numbered(name: &str) -> Option<(usize, &str)> {
    let (number, rest) = first_word(name);
    Some((number.parse().ok()?, rest))
}

pub(super) fn number<T: std::str::FromStr>(text: &str) -> Result<T, Problem> {
    text.trim().parse().map_err(|_| Problem::invalid("not-a-number").with("value", input::excerpt(text)))
}

impl Error for Problem {
    fn custom<T: std::fmt::Display>(cause: T) -> Self {
        Self::malformed(cause)
    }
}

impl<'a> IntoDeserializer<'a, Problem> for Group<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! numbers {
    ($($method:ident => $visit:ident),+) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Problem> {
            visitor.$visit(number(self.text())?)
        }
    )+};
}

impl<'a> Deserializer<'a> for Group<'a> {
    type Error = Problem;

    /// For what may be either, such as an entrant's number or id.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self.text().parse() {
            Ok(number) => visitor.visit_u32(number),
            Err(_) => self.deserialize_str(visitor),
        }
    }

    numbers!(deserialize_u8 => visit_u8, deserialize_u16 => visit_u16, deserialize_u32 => visit_u32);
    numbers!(deserialize_u64 => visit_u64, deserialize_i32 => visit_i32);

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_bool(!["", "false"].contains(&self.text()))
    }

    /// As sent: a password's spaces are part of it.
    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_borrowed_str(self.text())
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Problem> {
        if self.0.iter().all(|(_, text)| text.trim().is_empty()) {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_enum(self.text().into_deserializer())
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_seq(SeqDeserializer::new(self.parts(numbered).into_values()))
    }

    /// A key that is no number is the whole rest of the name, since words such as `head-judge` have dashes of their own.
    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Problem> {
        let parts = self.parts(|name| Some(if numbered(name).is_some() { first_word(name) } else { (name, "") }));
        visitor.visit_map(MapDeserializer::new(parts.into_iter().map(|(key, part)| (Group(vec![("", key)]), part))))
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&str],
        visitor: V,
    ) -> Result<V::Value, Problem> {
        let mut parts = self.parts(|name| Some(first_word(name)));
        visitor
            .visit_map(MapDeserializer::new(names.iter().map(|&name| (name, parts.remove(name).unwrap_or_default()))))
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> i8 i16 i64 f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, Default, PartialEq, Deserialize)]
    struct Form {
        name: String,
        ticked: bool,
        cap: Option<u8>,
        member: Vec<String>,
        hero: BTreeMap<usize, Vec<String>>,
        role: BTreeMap<String, bool>,
    }

    fn read(fields: &[(&str, &str)]) -> Result<Form, Problem> {
        Form::deserialize(Group(fields.into()))
    }

    #[test]
    fn a_missing_field_is_an_empty_one() {
        assert_eq!(read(&[("cap", " "), ("other", "x")]).unwrap(), Form::default());
    }

    #[test]
    fn a_text_that_looks_like_a_number_stays_as_typed_and_a_wrong_number_is_quoted() {
        assert_eq!(read(&[("name", "007")]).unwrap().name, "007");
        assert!(read(&[("cap", "300")]).unwrap_err().to_string().contains("300"));
    }

    #[test]
    fn numbered_fields_make_lists_in_the_order_of_their_numbers() {
        let form =
            read(&[("member-10", "b"), ("member-9", "a"), ("hero-1-0", "c"), ("role-head-judge", "on")]).unwrap();
        assert_eq!((form.member, form.hero), (vec!["a".into(), "b".into()], [(1, vec!["c".into()])].into()));
        assert_eq!(form.role, [("head-judge".into(), true)].into());
    }
}
