//! A quick checksum for the index, which is checked at every search. It is never stored elsewhere.

/// An odd number with evenly mixed bits.
pub(crate) const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Never zero for zeros, which is how most damage looks.
#[inline]
pub(crate) fn of(seed: u64, bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks::<8>();
    let mut sum = (seed ^ bytes.len() as u64 ^ MIXER).wrapping_mul(MIXER);
    for &word in words {
        sum = sum.rotate_left(7).wrapping_add(u64::from_le_bytes(word));
    }
    for &byte in rest {
        sum = sum.rotate_left(7).wrapping_add(byte.into());
    }
    ((sum ^ sum >> 32).wrapping_mul(MIXER) >> 32) as u32
}

/// A plain sum, for what each search reads by the million. Zeros and noise change it all the same.
#[inline]
pub(crate) fn sum(bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks();
    let tail = rest.iter().map(|&byte| u32::from(byte)).sum();
    words.iter().fold(tail, |sum, &word| sum.wrapping_add(u32::from_le_bytes(word)))
}

/// For a row of a table.
pub(crate) fn of_row(numbers: &[i64], bytes: &[u8]) -> u32 {
    let seed = numbers.iter().fold(0, |seed, number| of(seed, &number.to_le_bytes()).into());
    of(seed, bytes)
}
