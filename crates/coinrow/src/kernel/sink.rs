//! Where kernels put their results: a vector's spare room, with the length in a register.

use std::mem::MaybeUninit;

/// A whole vector register may be written past the last coin.
const OVERHANG: usize = 8;

#[derive(Default)]
pub(super) struct Sink<'a, T> {
    room: &'a mut [MaybeUninit<T>],
    len: usize,
}

impl<T: Copy> Sink<'_, T> {
    /// Appends the coins that `fill` pushes, at most `most`.
    #[inline(always)]
    pub fn append<R>(coins: &mut Vec<T>, most: usize, fill: impl FnOnce(&mut Sink<T>) -> R) -> R {
        coins.reserve(most + OVERHANG);
        let mut sink = Sink { room: coins.spare_capacity_mut(), len: 0 };
        let result = fill(&mut sink);
        let pushed = sink.len;
        // SAFETY: `push` writes every slot before it counts it, and nothing else changes `len`.
        unsafe { coins.set_len(coins.len() + pushed) };
        result
    }

    /// Keeps the first `count` lanes. Writing all of them spares a branch.
    #[inline(always)]
    pub fn push<const LANES: usize>(&mut self, lanes: [T; LANES], count: usize) {
        self.room[self.len..self.len + LANES].copy_from_slice(&lanes.map(MaybeUninit::new));
        self.len += count.min(LANES);
    }
}
