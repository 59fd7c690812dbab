//! Turns a file's bytes into text, however an editor has encoded them.

use anyhow::{Result, bail};

pub fn decode(bytes: &[u8]) -> Result<String> {
    // JSON starts with an ASCII character, so UTF-16 shows even without its byte-order mark.
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] | [_, 0, 0, 0, ..] => None,
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    match text {
        Some(text) => Ok(text.trim_start_matches('\u{feff}').to_owned()),
        None => bail!("It is not UTF-8 or UTF-16 text."),
    }
}

// Both decoders drop half a character at the end, so that the file is reported as cut short.

fn utf8(bytes: &[u8]) -> Option<String> {
    let whole = match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => &bytes[..error.valid_up_to()],
        _ => bytes,
    };
    String::from_utf8(whole.to_vec()).ok()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, _) = bytes.as_chunks();
    let mut units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    units.pop_if(|last| (0xd800..0xdc00).contains(last));
    String::from_utf16(&units).ok()
}
