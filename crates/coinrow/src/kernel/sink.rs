//! Where kernels put their results: a vector's spare room, with the length in a register.

use std::mem::MaybeUninit;

/// A whole vector register may be written past the last coin.
const OVERHANG: usize = 8;

pub(super) struct Sink<'a> {
    room: &'a mut [MaybeUninit<i64>],
    len: usize,
}

impl Sink<'_> {
    /// Replaces the coins by those that `fill` pushes, at most `most`.
    #[inline(always)]
    pub fn refill(coins: &mut Vec<i64>, most: usize, fill: impl FnOnce(&mut Sink)) {
        coins.clear();
        coins.reserve(most + OVERHANG);
        let mut sink = Sink { room: coins.spare_capacity_mut(), len: 0 };
        fill(&mut sink);
        let len = sink.len;
        // SAFETY: `push` writes every slot before it counts it, and nothing else changes `len`.
        unsafe { coins.set_len(len) };
    }

    /// Keeps the first `count` lanes. Writing all of them spares a branch.
    #[inline(always)]
    pub fn push<const LANES: usize>(&mut self, lanes: [i64; LANES], count: usize) {
        self.room[self.len..self.len + LANES].copy_from_slice(&lanes.map(MaybeUninit::new));
        self.len += count.min(LANES);
    }
}
