//! A network as a file: a signature, the version, the rounds trained, then every weight as a
//! little-endian 16-bit integer.

use super::{INPUTS, MAX_WEIGHT, NARROW, Network, Row, WEIGHT_ONE, WIDE};
use crate::files::Problem;

const SIGNATURE: &[u8; 12] = b"sparmino-net";
/// The inputs and the layers' sizes are part of the format.
const VERSION: u32 = 1;
const WEIGHTS: usize = 3 + (INPUTS + NARROW + 1) * WIDE + 2 * NARROW + 1;
const BYTES: usize = SIGNATURE.len() + 8 + 2 * WEIGHTS;

impl Network {
    #[cfg(feature = "train")]
    pub fn load(path: &std::path::Path) -> Result<Self, Problem> {
        let bytes = crate::platform::store::read(path, 0, BYTES as u64 + 1)
            .map_err(|error| Problem::io("read", path, &error))?;
        Self::from_bytes(&bytes).map_err(|problem| problem.in_file(path))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        let header = bytes.strip_prefix(SIGNATURE).and_then(|rest| {
            let (version, rest) = rest.split_first_chunk()?;
            let (rounds, rest) = rest.split_first_chunk()?;
            Some((u32::from_le_bytes(*version), u32::from_le_bytes(*rounds), rest))
        });
        let (version, rounds, body) = header.ok_or_else(|| Problem::new("this is no network"))?;
        if version != VERSION {
            return Err(Problem::new(format!(
                "this network has version {version}, and only version {VERSION} can be read"
            )));
        }
        if bytes.len() != BYTES {
            return Err(Problem::new(format!("a network must be {BYTES} bytes long")));
        }
        let mut network = Self { rounds, ..Self::blank() };
        for (weight, bytes) in network.weights_mut().zip(body.as_chunks().0) {
            *weight = i16::from_le_bytes(*bytes);
        }
        let later_rows = network.second.iter().chain([&network.from_first]);
        let later = later_rows.flat_map(|row| &row.0).chain(&network.from_second);
        if later.map(|&weight| i32::from(weight).abs()).max() > Some(MAX_WEIGHT * WEIGHT_ONE) {
            return Err(Problem::new("this network has a weight that is out of range"));
        }
        Ok(network)
    }

    #[cfg(feature = "train")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes =
            [&SIGNATURE[..], &VERSION.to_le_bytes(), &self.rounds.to_le_bytes()].concat();
        bytes.extend(self.clone().weights_mut().flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    /// A network that has no opinion.
    pub fn blank() -> Self {
        let row = Row([0; WIDE]);
        Self {
            rounds: 0,
            odds: [0; 3],
            first: vec![row; INPUTS],
            second: [row; NARROW],
            second_bias: [0; NARROW],
            from_first: row,
            from_second: [0; NARROW],
            bias: 0,
        }
    }

    /// In the file's order.
    fn weights_mut(&mut self) -> impl Iterator<Item = &mut i16> {
        let rows = self.first.iter_mut().chain(&mut self.second).chain([&mut self.from_first]);
        self.odds
            .iter_mut()
            .chain(rows.flat_map(|row| &mut row.0))
            .chain(&mut self.second_bias)
            .chain(&mut self.from_second)
            .chain([&mut self.bias])
    }
}
