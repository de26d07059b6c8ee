//! Round trips, the forms that players paste, and broken input.

use super::digits::push_number;
use super::field::{Field, check_inside};
use super::operation::Operation;
use super::*;
use crate::rules::{Orientation, Piece};

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn text(&mut self, letters: &str, length: usize) -> String {
        let letters: Vec<char> = letters.chars().collect();
        (0..length).map(|_| self.pick(&letters)).collect()
    }

    /// Mostly pages that follow from the one before, which is what the format compresses.
    fn pages(&mut self) -> Vec<Page> {
        let (mut field, mut comment) = (Field::default(), String::new());
        let (count, rarity) = self.pick(&[(1, 1), (8, 3), (30, 8), (150, 200)]);
        let page = |_| {
            if self.below(rarity) == 0 {
                let rows = (0..self.below(24)).map(|_| self.text("..GIOTLJSZ", 10));
                field = Field::from_rows(&rows.collect::<Vec<_>>()).unwrap();
            }
            let length = self.below(12);
            match self.below(12) {
                0 => comment = self.text("a Z0%u+&?\n\u{7f}é積み🙂", length),
                1 => comment = format!("#Q=[](T){}", self.text("IOTLJSZ", length)),
                _ => {}
            }
            let (piece, orientation) = (self.pick(&Piece::ALL), self.pick(&Orientation::ALL));
            let (x, y) = (self.below(10) as i8, self.below(23) as i8);
            let piece = Some(Location { piece, orientation, x, y });
            let piece = piece.filter(|&location| check_inside(location).is_ok());
            let locks = self.below(5) > 0;
            let page = Page { rows: field.to_rows(), piece, comment: comment.clone(), locks };
            Operation { piece, locks, ..Operation::default() }.play_on(&mut field);
            comment = page.next_comment();
            page
        };
        (0..count).map(page).collect()
    }
}

fn page(rows: &[&str], comment: &str) -> Page {
    let rows = rows.iter().map(|&row| row.into()).collect();
    Page { rows, piece: None, comment: comment.into(), locks: true }
}

/// A fumen written out by hand as (value, digits) pairs.
fn spelled(start: &str, numbers: &[(u32, u32)]) -> String {
    let mut text = start.to_owned();
    numbers.iter().for_each(|&(value, count)| push_number(&mut text, value, count));
    text
}

#[test]
fn random_pages_survive_a_round_trip() {
    for seed in 0..300 {
        let pages = Dice(seed).pages();
        assert_eq!(decode(&encode(&pages).unwrap()), Ok(pages), "seed {seed}");
    }
}

#[test]
fn japanese_comments_use_javascript_escapes() {
    let pages = [page(&[], "開幕テンプレ 100% 🙂")];
    assert_eq!(decode(&encode(&pages).unwrap()).unwrap(), pages);

    let pack = |letters: &[u8]| letters.iter().rfold(0, |sum, &at| sum * 96 + u32::from(at) - 32);
    let numbers = [(2159, 2), (0, 1), (8 * 7680, 3), (6, 2), (pack(b"%u30"), 5), (pack(b"42"), 5)];
    assert_eq!(decode(&spelled("v115@", &numbers)).unwrap()[0].comment, "あ");
}

#[test]
fn version_110_has_a_lower_field() {
    let field = [(8 * 220 + 199, 2), (16 * 220 + 2, 2), (8 * 220 + 16, 2)];
    let upright_o_at_column_8 = ((198 * 4 + 2) * 8 + 3, 3);
    let text = spelled("v110@", &[&field[..], &[upright_o_at_column_8]].concat());
    let piece = Some(Location { piece: Piece::O, orientation: Orientation::North, x: 8, y: 0 });
    assert_eq!(decode(&text).unwrap(), [Page { piece, ..page(&["GGG......."], "") }]);
}

#[test]
fn rows_clear_then_garbage_rises_then_the_field_mirrors() {
    let run = |colour: u32, length: u32| ((8 + colour) * 240 + length - 1, 2);
    let field = [run(0, 210), run(5, 1), run(0, 9), run(1, 10), run(8, 8), run(0, 2)];
    let rise_and_mirror_then_a_page = [(3 * 7680, 3), run(0, 240), (0, 1), (0, 3)];
    let text = spelled("v115@", &[&field[..], &rise_and_mirror_then_a_page].concat());
    let expected = [["T.........", "IIIIIIIIII"], [".........T", "..GGGGGGGG"]];
    assert_eq!(decode(&text).unwrap(), expected.map(|rows| page(&rows, "")));
}

#[test]
fn a_fumen_is_found_in_links_and_messages() {
    let pages: Vec<Page> = (0..5).flat_map(|seed| Dice(seed).pages()).collect();
    let bare = encode(&pages).unwrap();
    assert!(bare.contains('+') && bare.contains('/') && bare.contains('?'));
    let escaped =
        bare.replace('@', "%40").replace('+', "%2B").replace('/', "%2f").replace('?', "%3F");
    for text in [
        format!("https://example.org/?{bare}"),
        format!("https://example.org/#?d={bare}&lang=ja"),
        format!("https://example.org/?m{}#top", &bare[1..]),
        format!("https://example.org/?d{}", &escaped[1..]),
        escaped.replace('%', "%25"),
        bare.replace('?', "\r\n  "),
        format!("これ→{bare}。どう？"),
        format!("try [this]({bare})and tell me"),
        format!("try {bare} and tell me, please"),
        format!("try {bare}. It works"),
    ] {
        assert_eq!(decode(&text).as_ref(), Ok(&pages), "{text}");
    }
}

#[test]
fn quizzes_advance_through_hold_and_into_their_sequel() {
    for (before, played, after) in [
        ("#Q=[](T)IO", 'T', "#Q=[](I)O"),
        ("#Q=[](T)IO", 'I', "#Q=[T](O)"),
        ("#Q=[S](T)IO", 'S', "#Q=[T](I)O"),
        ("#Q=[S](T)IO", 'I', "#Q=[S](T)IO"),
        ("#Q=[S](T)", 'T', "#Q=[](S)"),
        ("#Q=[](T)", 'T', ""),
        ("#Q=[](T);#Q=[](J)L", 'T', "#Q=[](J)L"),
        ("#Q=[](T)I solve this", 'T', "#Q=[](I) solve this"),
        ("no quiz", 'T', "no quiz"),
    ] {
        assert_eq!(queue::advance(before, Piece::from_letter(played)), after, "{before}");
    }
}

#[test]
fn queues_are_read_and_written() {
    let queue = Queue { hold: Some(Piece::S), pieces: vec![Piece::T, Piece::I, Piece::O] };
    assert_eq!(queue.to_comment(), "#Q=[S](T)IO");
    for comment in ["#Q=[S](T)IO", "#Q= [s] (t) i o;LJ", "#Q=[S](T)IO solve this"] {
        assert_eq!(page(&[], comment).queue().as_ref(), Some(&queue), "{comment}");
    }
    for comment in ["", "#Q=", "#Q=[SZ](T)", "#Q=[](X)"] {
        assert_eq!(page(&[], comment).queue(), None, "{comment}");
    }
}

#[test]
fn errors_name_the_character_of_the_pasted_text() {
    for (text, character, flaw) in [
        ("v115@", 6, Flaw::CutShort),
        ("v115@vhAA \n", 10, Flaw::CutShort),
        ("v115@vh&AAAA", 8, Flaw::CutShort),
        ("譜面 v115%40vh?A!AA", 15, Flaw::Character('!')),
        ("v115@vhAAAA!vhAAAA", 12, Flaw::Character('!')),
        ("v115@vhBAAA oops, no", 17, Flaw::Character(',')),
        ("v115@AAAAA", 6, Flaw::Colour),
        ("v115@Aevh", 8, Flaw::TooManyCells),
        ("v115@vhABAA", 9, Flaw::PieceOutside),
        ("see v105@7eAAAA", 5, Flaw::Version(105)),
    ] {
        assert_eq!(decode(text), Err(flaw.at(character)), "{text}");
    }
    assert_eq!(decode("hello"), Err(FumenError::NotFound));
    let message = decode("v115@v!").unwrap_err().to_string();
    assert_eq!(message, "the fumen breaks at character 7: '!' cannot be part of a fumen");
}

#[test]
fn huge_input_is_refused() {
    let flaw_in = |text: String| match decode(&text) {
        Err(FumenError::Unreadable { flaw, .. }) => Some(flaw),
        _ => None,
    };
    let many_pages = format!("vh/{}", "AAA".repeat(64)).repeat(1000);
    assert_eq!(flaw_in(format!("v115@{many_pages}")), Some(Flaw::TooManyPages));
    let long_comment = encode(&[page(&[], &"a".repeat(4095))]).unwrap();
    assert_eq!(flaw_in(long_comment + &many_pages), Some(Flaw::TooMuchComment));
    assert_eq!(decode(&"A".repeat(MAX_TEXT_BYTES + 1)), Err(FumenError::TooLong));
    let longest = vec![page(&[], ""); MAX_PAGES];
    assert_eq!(decode(&encode(&longest).unwrap()), Ok(longest));
}

#[test]
fn what_fumen_cannot_hold_is_not_written() {
    let too_high = Some(Location::spawn(Piece::T).moved(0, 2));
    for (bad, flaw) in [
        (page(&["G........."; 24], ""), Flaw::FieldTooHigh),
        (page(&["G.........", "GG"], ""), Flaw::Row(2)),
        (Page { piece: too_high, ..page(&[], "") }, Flaw::PieceOutside),
        (page(&[], &"あ".repeat(683)), Flaw::CommentTooLong),
    ] {
        assert_eq!(encode(&[page(&[], ""), bad]), Err(FumenError::Unwritable { page: 2, flaw }));
    }
    assert!(encode(&[]).is_err());
}

#[test]
fn damaged_text_never_panics() {
    const NOISE: &str = "ABQgvhz09+/?%& #@é譜";
    for seed in 0..2000 {
        let mut random = Dice(seed);
        let mut text = encode(&random.pages()).unwrap();
        let (start, length) = (random.below(text.len()), random.below(6));
        text.replace_range(start..text.len().min(start + length), &random.text(NOISE, length));
        for text in [text, format!("v110@{}", random.text(NOISE, 40))] {
            match decode(&text) {
                Ok(pages) => assert_eq!(decode(&encode(&pages).unwrap()), Ok(pages)),
                Err(FumenError::Unreadable { character, .. }) => {
                    assert!(character <= text.chars().count() + 1, "{text}");
                }
                Err(error) => assert_eq!(error, FumenError::NotFound),
            }
        }
    }
}
