//! The evaluation on each kind of processor. All paths give the same numbers.
#![allow(unsafe_code, reason = "SIMD loads, and calls into code for a detected processor")]

use xiangqi_rules::Position;

use super::network::{HIDDEN_UNIT, Row};
use super::{Evaluator, Opinion};

/// An instruction set that this processor has: only [`Self::available`] makes one.
#[derive(Clone, Copy)]
pub(crate) struct Simd(Path);

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Path {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm,
}

impl Simd {
    /// Slowest first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        let paths = [
            Some(Path::Scalar),
            #[cfg(target_arch = "x86_64")]
            avx2::is_detected().then_some(Path::Avx2),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Some(Path::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Path::Wasm),
        ];
        paths.into_iter().flatten().map(Self)
    }

    pub(crate) fn best() -> Self {
        Self::available().last().unwrap_or(Self(Path::Scalar))
    }

    pub(crate) fn name(self) -> &'static str {
        self.0.into()
    }

    /// Runs `work`, which is compiled for this path if it is `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            // SAFETY: `available` yields this path only after detecting its instructions.
            #[cfg(target_arch = "x86_64")]
            Path::Avx2 => unsafe { avx2::run(work) },
            _ => work(),
        }
    }

    pub(super) fn evaluate(self, evaluator: &mut Evaluator, position: &Position) -> Opinion {
        match self.0 {
            Path::Scalar => evaluator.evaluate_inlined(position, activate),
            // SAFETY: `available` yields this path only after detecting its instructions.
            #[cfg(target_arch = "x86_64")]
            Path::Avx2 => unsafe { avx2::evaluate(evaluator, position) },
            // SAFETY: the target has NEON, or this path would not be compiled.
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Path::Neon => unsafe { neon::evaluate(evaluator, position) },
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Path::Wasm => evaluator.evaluate_inlined(position, wasm::activate),
        }
    }
}

/// Starts to load `value` into the cache.
#[inline]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// The weighted sum of the squares of the neurons, each clipped to between 0 and 1.
fn activate(hidden: &Row, weights: &Row) -> i32 {
    let term = |(&sum, &weight): (&i16, &i16)| {
        let clipped = sum.clamp(0, HIDDEN_UNIT);
        i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped)
    };
    hidden.0.iter().zip(&weights.0).map(term).fold(0, i32::wrapping_add)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        __m256i, _mm256_add_epi32, _mm256_extract_epi32, _mm256_hadd_epi32, _mm256_loadu_si256,
        _mm256_madd_epi16, _mm256_max_epi16, _mm256_min_epi16, _mm256_mullo_epi16,
        _mm256_set1_epi16, _mm256_setzero_si256,
    };

    use super::{Evaluator, HIDDEN_UNIT, Opinion, Position, Row};

    pub(super) fn is_detected() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub(super) fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub(super) fn evaluate(evaluator: &mut Evaluator, position: &Position) -> Opinion {
        evaluator.evaluate_inlined(position, |hidden, weights| activate(hidden, weights))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn load(lanes: &[i16; 16]) -> __m256i {
        // SAFETY: the array is the 32 bytes that are read.
        unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn activate(hidden: &Row, weights: &Row) -> i32 {
        let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_UNIT));
        let mut total = zero;
        for (sums, weights) in hidden.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            let clipped = _mm256_min_epi16(_mm256_max_epi16(load(sums), zero), one);
            let weighted = _mm256_mullo_epi16(clipped, load(weights));
            total = _mm256_add_epi32(total, _mm256_madd_epi16(weighted, clipped));
        }
        let halves = _mm256_hadd_epi32(_mm256_hadd_epi32(total, zero), zero);
        _mm256_extract_epi32::<0>(halves) + _mm256_extract_epi32::<4>(halves)
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon {
    use std::arch::aarch64::{
        int16x8_t, vaddq_s32, vaddvq_s32, vdupq_n_s16, vdupq_n_s32, vget_low_s16, vld1q_s16,
        vmaxq_s16, vminq_s16, vmlal_high_s16, vmlal_s16, vmulq_s16,
    };

    use super::{Evaluator, HIDDEN_UNIT, Opinion, Position, Row};

    #[target_feature(enable = "neon")]
    pub(super) fn evaluate(evaluator: &mut Evaluator, position: &Position) -> Opinion {
        evaluator.evaluate_inlined(position, |hidden, weights| activate(hidden, weights))
    }

    #[inline]
    #[target_feature(enable = "neon")]
    fn load(lanes: &[i16; 8]) -> int16x8_t {
        // SAFETY: the array is the 16 bytes that are read.
        unsafe { vld1q_s16(lanes.as_ptr()) }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    fn activate(hidden: &Row, weights: &Row) -> i32 {
        let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(HIDDEN_UNIT));
        let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
        for (sums, weights) in hidden.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            let clipped = vminq_s16(vmaxq_s16(load(sums), zero), one);
            let weighted = vmulq_s16(clipped, load(weights));
            low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(clipped));
            high = vmlal_high_s16(high, weighted, clipped);
        }
        vaddvq_s32(vaddq_s32(low, high))
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm {
    use std::arch::wasm32::{
        i16x8_max, i16x8_min, i16x8_mul, i16x8_splat, i32x4_add, i32x4_dot_i16x8,
        i32x4_extract_lane, i32x4_shuffle, v128, v128_load,
    };

    use super::{HIDDEN_UNIT, Row};

    #[inline]
    fn load(lanes: &[i16; 8]) -> v128 {
        // SAFETY: the array is the 16 bytes that are read.
        unsafe { v128_load(lanes.as_ptr().cast()) }
    }

    #[inline]
    pub(super) fn activate(hidden: &Row, weights: &Row) -> i32 {
        let (zero, one) = (i16x8_splat(0), i16x8_splat(HIDDEN_UNIT));
        let mut total = zero;
        for (sums, weights) in hidden.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            let clipped = i16x8_min(i16x8_max(load(sums), zero), one);
            let weighted = i16x8_mul(clipped, load(weights));
            total = i32x4_add(total, i32x4_dot_i16x8(weighted, clipped));
        }
        let halves = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        i32x4_extract_lane::<0>(halves).wrapping_add(i32x4_extract_lane::<1>(halves))
    }
}
