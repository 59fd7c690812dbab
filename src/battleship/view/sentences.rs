//! Sets the sentences under the maps in the lines that are left for them.

use super::block::{Block, height, paragraph, run_together};
use super::content::Content;

/// The sentences and then the reply, in the loosest way that fits `lines`, or else the tightest.
///
/// A reply always has a line of its own. The player has read all else on the screen by then,
/// so where no line is spare the reply takes the place of that, the oldest first.
pub fn set(content: &Content, columns: usize, lines: usize) -> Block {
    let (sentences, reply) = (content.sentences(), &content.reply[..]);
    let already_read = if reply.is_empty() { 0 } else { sentences.len() };
    let mut ways = (0..=already_read).flat_map(|dropped| {
        let kept = &sentences[dropped..];
        [kept.to_vec(), run_together(kept, columns)].map(|kept| [&kept, reply].concat())
    });
    let fitting = ways.find(|way| height(way, columns) <= lines);
    fitting.unwrap_or_else(|| paragraph(if reply.is_empty() { &sentences } else { reply }))
}

/// The fewest lines that hold the sentences, and also the reply in their place.
pub fn fewest_lines(content: &Content, columns: usize) -> usize {
    let tightest = |sentences: &[String]| height(&paragraph(sentences), columns);
    tightest(&content.sentences()).max(tightest(&content.reply))
}
