//! WAV files, as clips for the mixer.

use hound::{SampleFormat, WavReader};

use crate::audio::Clip;

/// Decodes whole-number or floating-point PCM, mixing its channels down to one.
pub fn decode(bytes: &[u8]) -> Result<Clip, hound::Error> {
    let mut reader = WavReader::new(bytes)?;
    let spec = reader.spec();
    if spec.sample_rate == 0 {
        return Err(hound::Error::Unsupported);
    }
    let full_scale = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
    let mut levels = Vec::new();
    // Pushed one by one: the header's count of samples is not to be trusted with an allocation.
    match spec.sample_format {
        SampleFormat::Float => {
            reader.samples::<f32>().try_for_each(|level| level.map(|level| levels.push(level)))
        }
        SampleFormat::Int => reader
            .samples::<i32>()
            .try_for_each(|level| level.map(|level| levels.push(level as f32 / full_scale))),
    }?;
    let mean = |frame: &[f32]| (frame.iter().sum::<f32>() / frame.len() as f32).clamp(-1.0, 1.0);
    Ok(Clip {
        samples: levels.chunks(spec.channels.max(1).into()).map(mean).collect(),
        rate: spec.sample_rate,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::audio::Sound;
    use crate::testing::seeded;

    #[test]
    fn stereo_is_mixed_down() {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: 8000,
            bits_per_sample: 8,
            sample_format: SampleFormat::Int,
        };
        let mut file = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        [64_i8, 0, -128, -128].into_iter().for_each(|level| writer.write_sample(level).unwrap());
        writer.finalize().unwrap();
        assert_eq!(
            decode(file.get_ref()).unwrap(),
            Clip { samples: [0.25, -1.0].into(), rate: 8000 }
        );
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_damaged_header_is_refused_or_gives_a_playable_clip(
            damage in prop::collection::vec((0..44_usize, any::<u8>()), 1..4),
        ) {
            let mut bytes = Sound::Move.wav().to_vec();
            damage.into_iter().for_each(|(place, byte)| bytes[place] = byte);
            if let Ok(clip) = decode(&bytes) {
                prop_assert!(clip.rate > 0 && clip.samples.len() <= bytes.len());
            }
        }
    }
}
