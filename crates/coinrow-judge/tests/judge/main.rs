//! The judge in this process, with closures and recorded runs in place of users' code.

mod closure;
mod diagnosis;
mod ideas;
mod marks;
mod quiz;
mod recording;
mod reports;
mod room;
mod search;
mod shrinking;
