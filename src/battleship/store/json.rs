//! From a save's text to a record, or else to the reason why not.

use anyhow::{Error, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, error::Category};

use super::record::{FORMAT, Record, VERSION};
use crate::text::shortened;

/// The two keys that every version of the format has.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    format: Value,
    version: Value,
}

pub fn parse(text: &str) -> Result<Record> {
    ensure!(!text.trim().is_empty(), "It is empty.");
    // Bad syntax is reported first, and wrong contents last: a newer format may differ in those.
    let record = match serde_json::from_str(text) {
        Err(error) if !error.is_data() => return Err(explain(&error, text)),
        record => record,
    };
    let header = if text.trim_start().starts_with('{') {
        serde_json::from_str(text).map_err(|error| explain(&error, text))?
    } else {
        Header::default()
    };
    ensure!(header.format == FORMAT, "It is not a Hotseat save.");
    match header.version.as_u64() {
        Some(VERSION) => record.map_err(|error| explain(&error, text)),
        Some(0) | None => {
            let stated = shortened(&header.version.to_string(), 20);
            bail!("Its \"version\" is {stated}, but must be the whole number {VERSION}.")
        }
        Some(newer) => bail!("It is from a newer version of Hotseat (save format {newer})."),
    }
}

fn explain(error: &serde_json::Error, text: &str) -> Error {
    let place = format!("line {}, column {}", error.line(), error.column());
    let message = error.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(cause, _)| cause);
    let cause = shortened(&cause.replace("usize", "a whole number"), 100);
    let line = text.lines().nth(error.line().saturating_sub(1));
    let culprit = line.and_then(|line| line.as_bytes().get(error.column().checked_sub(1)?));
    match error.classify() {
        Category::Eof => anyhow!("It is cut short."),
        Category::Data => anyhow!("It has a wrong or missing value at {place}: {cause}."),
        _ if matches!(culprit, Some(b'/' | b'#')) => {
            anyhow!("It has bad JSON at {place}: comments aren't allowed.")
        }
        Category::Syntax | Category::Io => anyhow!("It has bad JSON at {place}: {cause}."),
    }
}
