//! A stable hash for ids that are saved to disk. Rust's default hash may change between releases.

/// Returns the 64-bit FNV-1a hash of the bytes, as 16 hexadecimal digits.
pub fn stable_hash(bytes: &[u8]) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{hash:016x}")
}
