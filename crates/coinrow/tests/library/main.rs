//! The library, through its public API alone.

mod analysis;
mod brute;
mod cases;
mod large;
mod layers;
mod methods;
mod published;
mod refusals;
