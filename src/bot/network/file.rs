//! A network as a file: a signature, the version, the rounds trained, then the weights as
//! little-endian 16-bit integers. From version 2 of Master's, a row of the first layer is a step and a byte for
//! each weight, which keeps the page small. From version 3, the linear part comes last.

use super::{
    HEADS, Head, INPUTS, LINEAR_TERMS, MAX_WEIGHT, NARROW, Network, Row, WEIGHT_ONE, WIDE,
};
use crate::bot::stored::VERSION_1;
use crate::files::Problem;

const HEADER_BYTES: usize = 12 + 8;
/// Keeps every score far from overflow.
const MAX_LINEAR: i16 = 8000;

/// What a network is for, which decides its inputs and its file.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    signature: &'static [u8; 12],
    /// The bytes after the header that are read past.
    unused: usize,
    /// Of each version. An older network is the start of a newer one, whose other weights are zero.
    layouts: &'static [Dimensions],
}

const MASTER_NOW: Dimensions = Dimensions {
    inputs: INPUTS,
    wide: WIDE,
    narrow: NARROW,
    heads: HEADS,
    has_steps: true,
    linear: LINEAR_TERMS.len(),
};

impl Format {
    pub const MASTER: Self = Self {
        signature: b"sparmino-net",
        unused: 6,
        layouts: &[
            Dimensions {
                inputs: 2518,
                wide: 64,
                narrow: 16,
                heads: 1,
                has_steps: false,
                linear: 0,
            },
            Dimensions { linear: 0, ..MASTER_NOW },
            MASTER_NOW,
        ],
    };
    pub const CHANCE: Self = Self {
        signature: b"sparmino-win",
        unused: 0,
        layouts: &[Dimensions {
            inputs: crate::bot::chance::INPUTS,
            wide: WIDE,
            narrow: NARROW,
            heads: 1,
            has_steps: false,
            linear: 0,
        }],
    };

    fn newest(self) -> &'static Dimensions {
        &self.layouts[self.layouts.len() - 1]
    }

    fn bytes(self, layout: &Dimensions) -> usize {
        let Dimensions { inputs, wide, narrow, heads, .. } = *layout;
        let later = narrow * (wide + 1) + heads * (wide + narrow + 1) + layout.linear;
        HEADER_BYTES + self.unused + inputs * layout.first_row_bytes() + 2 * later
    }
}

struct Dimensions {
    inputs: usize,
    wide: usize,
    narrow: usize,
    heads: usize,
    has_steps: bool,
    linear: usize,
}

impl Dimensions {
    fn first_row_bytes(&self) -> usize {
        if self.has_steps { 1 + self.wide } else { 2 * self.wide }
    }
}

fn words(bytes: &[u8]) -> impl Iterator<Item = i16> {
    bytes.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word))
}

fn fill<'a>(weights: impl IntoIterator<Item = &'a mut i16>, values: impl Iterator<Item = i16>) {
    weights.into_iter().zip(values).for_each(|(weight, value)| *weight = value);
}

impl Network {
    #[cfg(feature = "train")]
    pub fn load(format: Format, path: &std::path::Path) -> Result<Self, Problem> {
        let bytes = crate::platform::store::read(path, 0, format.bytes(format.newest()) as u64 + 1)
            .map_err(|error| Problem::io("problem-read", path, &error))?;
        Self::from_bytes(format, &bytes).map_err(|problem| problem.in_file(path))
    }

    pub fn from_bytes(format: Format, bytes: &[u8]) -> Result<Self, Problem> {
        let header = bytes.strip_prefix(format.signature).and_then(|rest| {
            let (version, rest) = rest.split_first_chunk()?;
            let (rounds, rest) = rest.split_first_chunk()?;
            Some((u32::from_le_bytes(*version), u32::from_le_bytes(*rounds), rest))
        });
        let (version, rounds, body) = header.ok_or_else(|| Problem::new("this is no network"))?;
        let layout = format.layouts.get((version as usize).wrapping_sub(1)).ok_or_else(|| {
            let newest = format.layouts.len();
            Problem::new(format!(
                "this network has version {version}, and the newest known is {newest}"
            ))
        })?;
        if bytes.len() != format.bytes(layout) {
            return Err(Problem::new(format!(
                "a network must be {} bytes long",
                format.bytes(layout)
            )));
        }

        let mut network = Self { rounds, ..Self::blank(format) };
        let (first, later) =
            body[format.unused..].split_at(layout.inputs * layout.first_row_bytes());
        for (row, bytes) in network.first.iter_mut().zip(first.chunks(layout.first_row_bytes())) {
            if layout.has_steps {
                let weight = |&steps: &u8| i16::from(steps.cast_signed()) * i16::from(bytes[0]);
                fill(&mut row.0, bytes[1..].iter().map(weight));
            } else {
                fill(&mut row.0, words(bytes));
            }
        }
        fill(network.later_weights(layout), words(later));
        let shared = network.heads[0];
        network.heads[layout.heads..].fill(shared);

        let heads =
            network.heads.iter().flat_map(|head| head.from_first.0.iter().chain(&head.from_second));
        let later = network.second.iter().flat_map(|row| &row.0).chain(heads);
        if later.map(|&weight| i32::from(weight).abs()).max() > Some(MAX_WEIGHT * WEIGHT_ONE)
            || network.linear.iter().any(|weight| !(-MAX_LINEAR..=MAX_LINEAR).contains(weight))
        {
            return Err(Problem::new("this network has a weight that is out of range"));
        }
        Ok(network)
    }

    #[cfg(feature = "train")]
    pub fn to_bytes(&self, format: Format) -> Vec<u8> {
        /// Finer steps would only store noise, which does not compress.
        const FINEST_STEP: u16 = 4;
        let version = format.layouts.len() as u32;
        let mut bytes =
            [&format.signature[..], &version.to_le_bytes(), &self.rounds.to_le_bytes()].concat();
        bytes.resize(HEADER_BYTES + format.unused, 0);
        for Row(row) in &self.first {
            if !format.newest().has_steps {
                bytes.extend(row.iter().flat_map(|weight| weight.to_le_bytes()));
                continue;
            }
            let needed = row.map(|weight| weight.unsigned_abs().div_ceil(i8::MAX as u16));
            let step = needed.into_iter().fold(FINEST_STEP, u16::max).min(u8::MAX.into());
            bytes.push(step as u8);
            bytes.extend(
                row.map(|weight| (f32::from(weight) / f32::from(step)).round() as i8 as u8),
            );
        }
        let mut copy = self.clone();
        bytes.extend(copy.later_weights(format.newest()).flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    /// A network whose layers have no opinion. Its linear part is the one that files from before
    /// version 3 rest on, and training moves it from there.
    pub fn blank(format: Format) -> Self {
        let (row, mut linear) = (Row([0; WIDE]), [0; _]);
        let first = LINEAR_TERMS.map(|term| VERSION_1.network[term] as i16);
        fill(&mut linear[..format.newest().linear], first.into_iter());
        Self {
            rounds: 0,
            first: vec![row; format.newest().inputs],
            second: [row; NARROW],
            second_bias: [0; NARROW],
            heads: [Head { from_first: row, from_second: [0; NARROW], bias: 0 }; HEADS],
            linear,
        }
    }

    /// Those after the first layer, in the file's order.
    fn later_weights(&mut self, layout: &Dimensions) -> impl Iterator<Item = &mut i16> {
        let Dimensions { wide, narrow, heads, .. } = *layout;
        let (mut from_first, mut rest) = (Vec::new(), Vec::new());
        for head in &mut self.heads[..heads] {
            from_first.extend(&mut head.from_first.0[..wide]);
            rest.extend(head.from_second[..narrow].iter_mut().chain([&mut head.bias]));
        }
        let second = self.second[..narrow].iter_mut().flat_map(move |row| &mut row.0[..wide]);
        second
            .chain(from_first)
            .chain(&mut self.second_bias[..narrow])
            .chain(rest)
            .chain(&mut self.linear[..layout.linear])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_VERSION: &[u8] = include_bytes!("../../../tests/data/formats/network-1.net");

    #[test]
    fn version_1_is_widened_with_zeros_and_every_head_gets_its_output() {
        let network = Network::from_bytes(Format::MASTER, FIRST_VERSION).unwrap();
        let Head { from_first, from_second, bias } = network.heads[HEADS - 1];
        let rows = network.first[..2518].iter().chain(&network.second[..16]).chain([&from_first]);
        let in_order = (rows.clone().flat_map(|row| &row.0[..64]))
            .chain(&network.second_bias[..16])
            .chain(&from_second[..16])
            .chain([&bias]);
        assert!(
            in_order.copied().eq(words(&FIRST_VERSION[HEADER_BYTES + Format::MASTER.unused..]))
        );
        let added = network.first[2518..].iter().flat_map(|row| &row.0);
        assert!(added.chain(rows.flat_map(|row| &row.0[64..])).all(|&weight| weight == 0));
    }

    #[cfg(feature = "train")]
    #[test]
    fn a_network_for_the_chance_opens_whole_and_is_not_taken_for_masters() {
        let stored = include_bytes!("../../../tests/data/formats/chance-1.net");
        let network = Network::from_bytes(Format::CHANCE, stored).unwrap();
        assert!(network.to_bytes(Format::CHANCE) == stored);
        assert!(Network::from_bytes(Format::MASTER, stored).is_err());
    }

    #[cfg(feature = "train")]
    #[test]
    fn saving_moves_a_weight_by_half_a_step_at_most() {
        let network = Network::from_bytes(Format::MASTER, FIRST_VERSION).unwrap();
        let saved = Network::from_bytes(Format::MASTER, &network.to_bytes(Format::MASTER)).unwrap();
        for (Row(before), Row(after)) in network.first.iter().zip(&saved.first) {
            let step = before.iter().map(|weight| weight.abs() / 127 + 1).fold(4, i16::max);
            assert!(
                before.iter().zip(after).all(|(before, after)| 2 * (before - after).abs() <= step)
            );
        }
        assert!(saved == Network { first: saved.first.clone(), ..network });
    }
}
