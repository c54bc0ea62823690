//! Numbers the orders in which coloured tiles can be read, given how many there are of each colour.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;
use rustc_hash::FxHashMap;

use super::lines::{Vector, shuffle};
use crate::search::memory::{Refused, filled, with_room};

pub const COLOURS: usize = 4;
/// The lanes in each half of a vector.
const HALF: usize = 8;

/// An order's first eight colours and its others, at two bits each.
pub type Key = [u16; 2];

/// Each tile's colour, as its low bit and its high bit. Only the top bit of each byte counts.
#[derive(Clone, Copy)]
pub struct Planes(pub [Vector; 2]);

impl Planes {
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, [first, second]: Key) -> Self {
        const BYTES: Vector = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3];
        const LOW_BITS: Vector = [1, 4, 16, 64, 1, 4, 16, 64, 1, 4, 16, 64, 1, 4, 16, 64];
        let key = u128::from(first) | u128::from(second) << 16;
        let bytes = u8x16::load_array(simd, key.to_le_bytes()).swizzle_dyn(BYTES);
        let low_bits = u8x16::load_array(simd, LOW_BITS);
        Self([plane(bytes, low_bits), plane(bytes, low_bits + low_bits)])
    }

    #[inline(always)]
    pub fn shuffled<S: Simd>(self, simd: S, lanes: Vector) -> Self {
        let [low, high] = self.0;
        Self([shuffle(simd, low, lanes), shuffle(simd, high, lanes)])
    }

    /// The key, and then those that the bits below the top ones make, in turn.
    #[inline(always)]
    pub fn keys<const COUNT: usize, S: Simd>(self, simd: S) -> [Key; COUNT] {
        let [low, high] = self.0;
        let (mut first, mut second) = u8x16::load_array(simd, low).interleave(high);
        let mut keys = [[0; 2]; COUNT];
        for key in &mut keys {
            *key = [top_bits(first), top_bits(second)];
            (first, second) = (first + first, second + second);
        }
        keys
    }
}

/// All ones in each lane that has its bit.
#[inline(always)]
fn plane<S: Simd>(bytes: u8x16<S>, bits: u8x16<S>) -> Vector {
    (bytes & bits).simd_eq(bits).to_vector().cast_unsigned().to_array()
}

#[inline(always)]
fn top_bits<S: Simd>(bytes: u8x16<S>) -> u16 {
    bytes.cast_signed().simd_lt(0).to_bitmask() as u16
}

pub struct Numbering {
    /// For each first half, the number of the first order that begins with it.
    firsts: Box<[u32; 1 << 16]>,
    /// For each second half, its place among those with the same colours.
    seconds: Box<[u16; 1 << 16]>,
}

impl Numbering {
    /// Also gives every order's key, by its number.
    pub fn new(counts: [u8; COLOURS]) -> Result<(Self, Vec<Key>), Refused> {
        let tiles = usize::from(counts.iter().sum::<u8>());
        let mut numbering = Self { firsts: zeros()?, seconds: zeros()? };
        let mut seconds = FxHashMap::<_, Vec<u16>>::default();
        for (second, used) in halves(tiles.saturating_sub(HALF)) {
            let alike = seconds.entry(used).or_default();
            numbering.seconds[usize::from(second)] = alike.len() as u16;
            alike.push(second);
        }
        let factorial = |count: usize| (1..=count as u64).product::<u64>();
        let orders =
            factorial(tiles) / counts.map(|it| factorial(it.into())).iter().product::<u64>();
        let mut keys = with_room(orders as usize)?;
        for (first, used) in halves(tiles.min(HALF)) {
            let left = std::array::from_fn(|colour| counts[colour].wrapping_sub(used[colour]));
            numbering.firsts[usize::from(first)] = keys.len() as u32;
            keys.extend(seconds.get(&left).into_iter().flatten().map(|&second| [first, second]));
        }
        Ok((numbering, keys))
    }

    #[inline(always)]
    pub fn number(&self, [first, second]: Key) -> usize {
        self.firsts[usize::from(first)] as usize + usize::from(self.seconds[usize::from(second)])
    }
}

/// Every way to colour so many tiles, with how many it has of each colour.
fn halves(tiles: usize) -> impl Iterator<Item = (u16, [u8; COLOURS])> {
    (0..1_u32 << (2 * tiles)).map(move |half| {
        let one_of_its_colour = |tile: usize| 1 << (8 * (half >> (2 * tile) & 3));
        (half as u16, (0..tiles).map(one_of_its_colour).sum::<u32>().to_le_bytes())
    })
}

fn zeros<T: Clone + Default, const LENGTH: usize>() -> Result<Box<[T; LENGTH]>, Refused> {
    filled(T::default(), LENGTH)?.try_into().map_err(|_| Refused)
}
