//! Move generation, kicks, spins and attack.

mod attack;
mod kicks;
mod model;
mod movegen;
mod paths;
mod recorded;
