//! The library, through its public API alone.

mod against_greedy;
mod analysis;
mod anywhere;
mod brute;
mod cases;
mod large;
mod methods;
mod published;
mod refusals;
