//! Quiz comments, `#Q=[hold](current)next`, which lose a piece with each page that plays one.

use crate::rules::Piece;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Queue {
    pub hold: Option<Piece>,
    /// The current piece first.
    pub pieces: Vec<Piece>,
}

impl Queue {
    pub fn to_comment(&self) -> String {
        let hold: String = self.hold.iter().map(|piece| piece.letter()).collect();
        let letters: String = self.pieces.iter().map(|piece| piece.letter()).collect();
        let (current, next) = letters.split_at(letters.len().min(1));
        format!("#Q=[{hold}]({current}){next}")
    }

    /// The queue that `comment` starts with, and the text after it.
    pub(super) fn from_comment(comment: &str) -> Option<(Self, &str)> {
        let (hold, rest) = split_slot(comment.strip_prefix("#Q=")?, '[', ']')?;
        let (current, mut rest) = split_slot(rest, '(', ')')?;
        let mut pieces = Vec::from_iter(current);
        // Word by word, so that a remark such as "solve it" adds no S, O and L.
        loop {
            let text = rest.trim_start();
            let end = text.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(text.len());
            match Piece::parse_queue(&text[..end]) {
                Ok(word) if !word.is_empty() => pieces.extend(word),
                _ => return Some((Self { hold, pieces }, rest)),
            }
            rest = &text[end..];
        }
    }

    fn is_empty(&self) -> bool {
        self.hold.is_none() && self.pieces.is_empty()
    }
}

/// Reads brackets that hold one piece or none.
fn split_slot(text: &str, open: char, close: char) -> Option<(Option<Piece>, &str)> {
    let (inside, rest) = text.trim_start().strip_prefix(open)?.split_once(close)?;
    let pieces = Piece::parse_queue(inside.trim()).ok().filter(|pieces| pieces.len() <= 1)?;
    Some((pieces.first().copied(), rest))
}

/// What `comment` becomes on the next page. What follows a quiz's `;` takes over when the pieces
/// run out, and may be another quiz.
pub(super) fn advance(mut comment: &str, mut played: Option<Piece>) -> String {
    let mut is_sequel = false;
    // Fumen drops all white space from a quiz, its sequel included.
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    while let Some((mut queue, rest)) = Queue::from_comment(comment) {
        if let Some(piece) = played.take_if(|_| !queue.is_empty()) {
            piece.take_from(&mut queue.pieces, &mut queue.hold);
        }
        if queue.pieces.is_empty() {
            queue.pieces.extend(queue.hold.take());
        }
        match (rest.trim_start().strip_prefix(';'), queue.is_empty()) {
            (Some(sequel), true) => (comment, is_sequel) = (sequel, true),
            (Some(_), false) => return queue.to_comment() + &squeezed(rest),
            (None, true) => return rest.trim().to_owned(),
            (None, false) => return queue.to_comment() + rest.trim_end(),
        }
    }
    if is_sequel { squeezed(comment) } else { comment.to_owned() }
}
