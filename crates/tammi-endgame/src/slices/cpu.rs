//! Using the instructions that this processor turns out to have.

/// The two operations on bits that the compiler does not find by itself.
pub(super) trait Cpu: Copy {
    /// The bits under a mask, moved together to the low end.
    fn extract(self, bits: u64, mask: u64) -> u64;

    /// The low bits, spread out under a mask.
    fn deposit(self, bits: u64, mask: u64) -> u64;
}

/// Any processor.
#[derive(Clone, Copy)]
pub(super) struct Plain;

impl Cpu for Plain {
    fn extract(self, bits: u64, mask: u64) -> u64 {
        ones(mask).enumerate().fold(0, |all, (to, from)| all | (bits >> from & 1) << to)
    }

    fn deposit(self, bits: u64, mask: u64) -> u64 {
        ones(mask).enumerate().fold(0, |all, (from, to)| all | (bits >> from & 1) << to)
    }
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "SIMD")]
impl Cpu for Avx2 {
    #[inline(always)]
    fn extract(self, bits: u64, mask: u64) -> u64 {
        // SAFETY: `self` exists only where BMI2 was detected.
        unsafe { std::arch::x86_64::_pext_u64(bits, mask) }
    }

    #[inline(always)]
    fn deposit(self, bits: u64, mask: u64) -> u64 {
        // SAFETY: as above.
        unsafe { std::arch::x86_64::_pdep_u64(bits, mask) }
    }
}

/// Compiles a function for AVX-512, for AVX2 and for any processor, and chooses among them at each call. Its first
/// parameter is the [`Cpu`], which callers leave out. Only what is inlined into it gains.
macro_rules! tuned {
    (
        $(#[$meta:meta])*
        $vis:vis fn $name:ident($cpu:pat, $($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)? $body:block
    ) => {
        $(#[$meta])*
        #[allow(unsafe_code, reason = "SIMD")]
        $vis fn $name($($arg: $type),*) $(-> $result)? {
            use $crate::slices::cpu;

            #[inline(always)]
            fn body($cpu: impl cpu::Cpu, $($arg: $type),*) $(-> $result)? $body

            #[cfg(target_arch = "x86_64")]
            if let Some(cpu) = cpu::Avx2::detect() {
                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                fn narrow(cpu: cpu::Avx2, $($arg: $type),*) $(-> $result)? {
                    body(cpu, $($arg),*)
                }

                #[target_feature(enable = "avx512f,avx2,bmi1,bmi2,lzcnt,popcnt")]
                fn wide(cpu: cpu::Avx2, $($arg: $type),*) $(-> $result)? {
                    body(cpu, $($arg),*)
                }

                let chosen = if is_x86_feature_detected!("avx512f") { wide } else { narrow };
                // SAFETY: every feature of the chosen function has been detected.
                return unsafe { chosen(cpu, $($arg),*) };
            }
            body(cpu::Plain, $($arg),*)
        }
    };
}

pub(super) use tuned;

#[cfg(test)]
mod tests {
    use super::*;

    tuned! {
        fn both(cpu, bits: u64, mask: u64) -> [u64; 2] {
            [cpu.extract(bits, mask), cpu.deposit(bits, mask)]
        }
    }

    #[test]
    fn every_processor_moves_bits_alike() {
        assert_eq!(both(0b0110, 0b1010), [0b01, 0b1000]);
        let mut rng = fastrand::Rng::with_seed(1);
        for (bits, mask) in (0..1000).map(|_| (rng.u64(..), rng.u64(..))) {
            assert_eq!(both(bits, mask), [Plain.extract(bits, mask), Plain.deposit(bits, mask)]);
        }
    }
}
