//! Seeded choices.

use std::ops::{Range, RangeInclusive};

use glam::{Vec2, Vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Red, green and blue, from 0 to 1.
pub type Colour = Vec3;

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.random_bool(probability)
    }

    pub fn real(&mut self, range: Range<f32>) -> f32 {
        self.0.random_range(range)
    }

    /// As likely in one octave of the range as in another.
    pub fn scale(&mut self, range: Range<f32>) -> f32 {
        self.real(range.start.ln()..range.end.ln()).exp()
    }

    /// Within a distance of zero, and more often near it.
    pub fn jitter(&mut self, reach: f32) -> f32 {
        (self.real(-1.0..1.0) + self.real(-1.0..1.0)) * reach / 2.0
    }

    pub fn whole(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.random_range(range)
    }

    pub fn point(&mut self, extent: Vec2) -> Vec2 {
        Vec2::new(self.real(0.0..1.0), self.real(0.0..1.0)) * extent
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.real(0.0..std::f32::consts::TAU))
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.whole(0..=choices.len() - 1)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// Designers favour near-white, near-black and greys.
    pub fn colour(&mut self) -> Colour {
        let any = Vec3::new(self.real(0.0..1.0), self.real(0.0..1.0), self.real(0.0..1.0));
        match self.whole(0..=7) {
            0 | 1 => any.lerp(Vec3::ONE, self.real(0.7..1.0)),
            2 => any * self.real(0.0..0.3),
            3 => Vec3::splat(any.x),
            4 => any.lerp(any.round(), 0.8),
            _ => any,
        }
    }

    /// A colour that can be read on another.
    pub fn ink_for(&mut self, ground: Colour) -> Colour {
        let least = self.real(0.1..0.45);
        loop {
            let ink = self.colour();
            if (ink - ground).dot(Vec3::new(0.3, 0.55, 0.15)).abs() > least {
                return ink;
            }
        }
    }

    pub fn shade_of(&mut self, colour: Colour, reach: f32) -> Colour {
        let tint = Vec3::new(self.jitter(reach), self.jitter(reach), self.jitter(reach)) / 3.0;
        (colour + self.real(-reach..reach) + tint).clamp(Vec3::ZERO, Vec3::ONE)
    }
}
