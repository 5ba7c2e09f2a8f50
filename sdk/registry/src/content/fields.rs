//! Checks values against the schema, and turns records into entries.

use super::record::{Record, Records};
use super::schema::{Field, Schema, Type};
use crate::{FileError, suggest};
use cabinet_sdk::host::{Draft, DraftField, Step};
use cabinet_sdk::{Name, Stats};
use serde_json::{Map, Value};

/// What is wrong with a value, to follow its name, and the remedy.
pub(super) type Complaint = (String, String);

/// Checks one value by itself.
pub(super) fn check(field: &Field, value: &Value, schema: &Schema) -> Result<(), Complaint> {
    let wrong =
        |wanted: &str, example: &str| (format!("must be {wanted}, not {value}"), format!("Write it like {example}."));
    match field.holds {
        Type::Number => check_number(field, value.as_f64().ok_or_else(|| wrong("a number", "12.5, without quotes"))?),
        Type::Flag => value.as_bool().map(drop).ok_or_else(|| wrong("true or false", "true, without quotes")),
        Type::Text | Type::Id | Type::Model | Type::Sound => {
            check_choice(field, value.as_str().ok_or_else(|| wrong("text", "\"this\", in quotes"))?)
        }
        Type::Texts | Type::Ids => {
            let wrong = || wrong("a list of text", "[\"one\", \"two\"]");
            value
                .as_array()
                .ok_or_else(wrong)?
                .iter()
                .try_for_each(|item| check_choice(field, item.as_str().ok_or_else(wrong)?))
        }
        Type::Table => {
            let wrong = || wrong("a table of numbers", "{ damage = 3 }");
            value.as_object().ok_or_else(wrong)?.iter().try_for_each(|(key, item)| {
                number(item).ok_or_else(wrong)?;
                let Some(kind) = &field.of else { return check_choice(field, key) };
                let unknown = |remedy| (format!("has `{key}`, which is no number of a {kind}"), remedy);
                schema.field(kind, key).map(drop).map_err(unknown)
            })
        }
        Type::Data => Ok(()),
    }
}

fn check_number(field: &Field, number: f64) -> Result<(), Complaint> {
    let refuse =
        |limit: String| Err((format!("is {number}"), format!("Make it {}.", format!("{limit} {}", field.unit).trim())));
    match (field.min, field.max) {
        (Some(min), _) if number < min => refuse(format!("at least {min}")),
        (_, Some(max)) if number > max => refuse(format!("at most {max}")),
        _ if field.whole && number.fract() != 0.0 => {
            Err((format!("is {number}"), "Make it a whole number.".to_owned()))
        }
        _ => Ok(()),
    }
}

fn check_choice(field: &Field, text: &str) -> Result<(), Complaint> {
    if field.choices.is_empty() || field.choices.iter().any(|choice| choice == text) {
        return Ok(());
    }
    Err((
        format!("cannot be `{text}`"),
        suggest(text, &field.choices, &format!("Use one of: {}.", field.choices.join(", "))),
    ))
}

/// Checks what needs all of a plugin's files to be in: required fields, and the ids that a record names.
pub(super) fn check_whole(records: &Records, index: usize, schema: &Schema) -> Result<(), FileError> {
    let record = &records.all()[index];
    for (name, field) in schema.fields(&record.kind) {
        let Some((value, place)) = record.fields.get(name) else {
            if field.required {
                let remedy = format!("Add a line `{name} = …`, or start from another entry with `from`.");
                return Err(record.last_set.error(format!("`{}` has no `{name}`", record.id), remedy));
            }
            continue;
        };
        let fits = |other: &&Record| field.of.as_ref().is_none_or(|kind| other.kind == *kind);
        let mut ids = texts(value).filter(|id| matches!(field.holds, Type::Id | Type::Ids) && !id.is_empty());
        if let Some(id) = ids.find(|id| records.get(id).filter(fits).is_none()) {
            let known = records.all().iter().filter(fits).map(|other| &other.id);
            let remedy = suggest(id, known, "Check the id; if another mod has it, add that mod to [dependencies].");
            return Err(place.error(format!("there is no {} `{id}`", field.of.as_deref().unwrap_or("entry")), remedy));
        }
    }
    Ok(())
}

/// The entry for a record, with the schema's defaults.
pub(super) fn draft(record: &Record, schema: &Schema, behaviour: Vec<Step>) -> Draft {
    let defaults = schema.fields(&record.kind).filter_map(|(name, field)| Some((name.clone(), field.default.clone()?)));
    let mut values: Map<String, Value> = defaults.collect();
    values.extend(record.fields.iter().map(|(name, (value, _))| (name.clone(), value.clone())));

    let (mut stats, mut fields) = (Stats::new(), Vec::new());
    for (name, value) in &mut values {
        let Ok(field) = schema.field(&record.kind, name) else { continue };
        if let Some(number) = number(value) {
            stats.set(name, number);
            // So that `12.0` can be parsed as an integer.
            if field.whole {
                *value = (number as i64).into();
            }
        } else if field.holds != Type::Data {
            let numbers = value.as_object().into_iter().flatten().filter_map(|(key, item)| Some((key, number(item)?)));
            fields.push(DraftField {
                name: name.into(),
                names: texts(value).map(Name::new).collect(),
                stats: numbers.collect(),
            });
        }
    }
    Draft {
        id: Name::new(&record.id),
        kind: Name::new(&record.kind),
        stats,
        tags: values.get("tags").into_iter().flat_map(texts).collect(),
        fields,
        json: Value::Object(values).to_string().into_bytes(),
        behaviour,
    }
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or(value.as_bool().map(f64::from))
}

fn texts(value: &Value) -> impl Iterator<Item = &str> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str)
}
