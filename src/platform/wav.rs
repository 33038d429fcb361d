//! WAV files, as clips for the mixer.

use sdl2::audio::{AudioCVT, AudioFormat, AudioSpecWAV};
use sdl2::rwops::RWops;

use crate::audio::Clip;

/// Decodes any WAV that SDL can read, and mixes its channels down to one.
pub fn decode_wav(bytes: &[u8]) -> Result<Clip, String> {
    let wav = AudioSpecWAV::load_wav_rw(&mut RWops::from_bytes(bytes)?)?;
    let to_mono =
        AudioCVT::new(wav.format, wav.channels, wav.freq, AudioFormat::F32LSB, 1, wav.freq)?;
    let mono_bytes = to_mono.convert(wav.buffer().into());
    let decode_sample = |&bytes| f32::from_le_bytes(bytes).clamp(-1.0, 1.0);
    Ok(Clip {
        samples: mono_bytes.as_chunks().0.iter().map(decode_sample).collect(),
        sample_rate: wav.freq as u32,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::audio::Sound;
    use crate::testing::seeded_config;

    #[test]
    fn stereo_is_mixed_down() {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: 8000,
            bits_per_sample: 8,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        [64_i8, 0, -128, -128].into_iter().for_each(|level| writer.write_sample(level).unwrap());
        writer.finalize().unwrap();
        assert_eq!(
            decode_wav(file.get_ref()).unwrap(),
            Clip { samples: [0.25, -1.0].into(), sample_rate: 8000 }
        );
    }

    /// A mono WAV at 8000 Hz. `before_data` may hold other chunks.
    fn wav_bytes(format: u16, bits: u16, before_data: &[u8], length: u32, data: &[u8]) -> Vec<u8> {
        let bytes_per_sample = bits / 8;
        let format_chunk =
            [16, 0, format, 1, 8000, 0, 8000 * bytes_per_sample, 0, bytes_per_sample, bits]
                .map(u16::to_le_bytes);
        let header_parts =
            [b"RIFF\xff\xff\xff\xffWAVEfmt ", format_chunk.as_flattened(), before_data, b"data"];
        [&header_parts.concat(), &length.to_le_bytes()[..], data].concat()
    }

    #[test]
    fn files_from_recorders_and_pipes_are_read() {
        let half_and_silence = [0, 0x40, 0, 0];
        for file in [
            wav_bytes(1, 16, b"note\x03\0\0\0odd\0", 4, &half_and_silence),
            wav_bytes(1, 16, b"", u32::MAX, &half_and_silence),
            wav_bytes(7, 8, b"", 2, &[0x8f, 0xff]),
        ] {
            let samples = decode_wav(&file).unwrap().samples;
            assert!(samples.len() == 2 && (samples[0] - 0.5).abs() < 0.02, "{samples:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded_config(2000))]

        #[test]
        fn a_damaged_header_is_refused_or_gives_a_playable_clip(
            damage in prop::collection::vec((0..44_usize, any::<u8>()), 1..4),
        ) {
            let mut bytes = Sound::Move.wav().to_vec();
            damage.into_iter().for_each(|(index, byte)| bytes[index] = byte);
            if let Ok(clip) = decode_wav(&bytes) {
                prop_assert!(clip.sample_rate > 0 && clip.samples.len() <= bytes.len());
            }
        }
    }
}
