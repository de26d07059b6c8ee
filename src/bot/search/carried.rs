//! A searcher as serde data: all that its next move depends on, without its buffers.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Searcher;

pub fn serialize<S: Serializer>(searcher: &Searcher, writer: S) -> Result<S::Ok, S::Error> {
    (&searcher.rules, &searcher.state.plan, searcher.state.nodes_per_second).serialize(writer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Searcher, D::Error> {
    let (rules, plan, nodes_per_second) = Deserialize::deserialize(reader)?;
    let mut searcher = Searcher::new(rules);
    (searcher.state.plan, searcher.state.nodes_per_second) = (plan, nodes_per_second);
    Ok(searcher)
}
