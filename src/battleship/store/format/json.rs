//! From a save's bytes to a record, or else to the reason why not.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use super::record::{FORMAT, Record};
use super::version_1::Version1;
use crate::text::{alike, quoted, shortened};

const FOREIGN: &str = "It is not a Hotseat save";

// Every version of the format has these two keys.

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Format {
    format: String,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

pub fn parse(bytes: &[u8]) -> Result<Record> {
    let text = decode(bytes);
    let text = text.trim_start_matches('\u{feff}');
    ensure!(!text.trim().is_empty(), "It is empty.");
    // Bad syntax is reported first, and wrong contents last: a newer format may differ in those.
    // The library names a slip in the syntax best when it knows which keys to expect.
    if let Err(error) = serde_json::from_str::<Version1>(text)
        && !error.is_data()
    {
        return Err(explain(error));
    }
    let Format { format } = read(text).context(FOREIGN)?;
    ensure!(
        alike(&format, FORMAT),
        "{FOREIGN}: its format is {}.",
        quoted(&format)
    );
    match read::<Version>(text)?.version {
        0 => bail!("There is no \"version\" 0."),
        1 => read::<Version1>(text).map(Record::from),
        2 => read(text),
        newer => bail!("It is from a newer version of Hotseat (save format {newer})."),
    }
}

/// Turns UTF-8 or UTF-16 into text. JSON starts with an ASCII character, so UTF-16 shows
/// even without its byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(explain)
}

fn explain(error: serde_json::Error) -> Error {
    // The library quotes a wrong value whole, however long it is.
    let message = shortened(&error.to_string(), 200);
    match error.classify() {
        Category::Eof => anyhow!("It is cut short."),
        Category::Data => anyhow!("A value is wrong or missing: {message}."),
        Category::Syntax | Category::Io => anyhow!("It has bad JSON: {message}."),
    }
}
