//! Which sound each of a round's events makes, and how the music follows the play.

use crate::art::Expiring;
use crate::audio::{Cue, Sound, Track};
use crate::rules::brickout::Touch;
use crate::rules::brickout::level::{Bonus, BonusKind, Mechanic};
use crate::rules::brickout::round::{Event, Phase, Round};
use crate::ui::Context;

/// The shortest time between repeats of one sound, so that many balls do not make a buzz.
const MIN_MS_BETWEEN_SAME_SOUND: u32 = 50;
/// The most steps up the music's scale that a combo can raise the brick sound's pitch.
const MAX_PITCH_STEPS: u32 = 11;
/// The combo lengths that each add a layer to the music. Layers stay until a life is lost.
const COMBOS_THAT_ADD_MUSIC_LAYERS: [u32; 3] = [2, 5, 9];

/// The music, and the sounds that were played too recently to be repeated.
pub struct Sounds {
    pub cue: Cue,
    just_played: Expiring<Sound, MIN_MS_BETWEEN_SAME_SOUND>,
}

impl Sounds {
    pub fn new(track: Track) -> Self {
        Self { cue: Cue { track, layers: 0 }, just_played: Expiring::default() }
    }

    pub fn tick(&mut self, round: &Round, events: &[Event], cx: &mut Context) {
        self.just_played.tick();
        let earned_layers = COMBOS_THAT_ADD_MUSIC_LAYERS
            .partition_point(|&combo| combo <= round.counts().combo)
            as u8;
        self.cue.layers =
            if events.contains(&Event::LifeLost) { 0 } else { self.cue.layers.max(earned_layers) };
        for (sound, pitch) in
            events.iter().filter_map(|&event| sound_of(event, round, self.cue.track))
        {
            if !self.just_played.contains(&sound) {
                self.just_played.push(sound);
                cx.play_at_pitch(sound, pitch);
            }
        }
    }
}

/// The sound of an event, and its pitch.
fn sound_of(event: Event, round: &Round, track: Track) -> Option<(Sound, f32)> {
    let sound = match event {
        Event::Broke(..) => {
            let steps = round.counts().combo.saturating_sub(1).min(MAX_PITCH_STEPS);
            return Some((Sound::Break, track.scale_hz(steps as usize) / Sound::BREAK_HZ));
        }
        Event::Ball(Touch::Paddle, _) => return Some((Sound::Bounce, 0.75)),
        // Other events play the sounds of bricks, of fixtures and of the last ball.
        Event::Ball(Touch::Brick | Touch::Fixture, _) => return None,
        Event::Ball(Touch::Lost, _) if round.phase() != Phase::InPlay => return None,
        Event::Ball(Touch::Lost, _) => Sound::Drop,
        Event::Ball(Touch::Side | Touch::Ceiling | Touch::Floor, _) => Sound::Bounce,
        Event::Ball(Touch::Serve, _) | Event::Recalled(_) => Sound::Serve,
        Event::Struck(_, brick) if brick.is_required() => Sound::Crack,
        Event::Struck(..) => Sound::Clank,
        Event::Blast(_) => Sound::Blast,
        Event::Grew(_) => Sound::Grow,
        Event::Healed(_) => Sound::Heal,
        Event::Caught(Bonus::ExtraLife, _) => Sound::Life,
        Event::Caught(bonus, _) if bonus.is_points() => Sound::Points,
        Event::Caught(bonus, _) => match bonus.row().kind {
            BonusKind::Good => Sound::Good,
            BonusKind::Bad => Sound::Bad,
            BonusKind::Unknown => return None,
        },
        Event::Shot => Sound::Shot,
        Event::StarFell => Sound::Star,
        Event::StarCaught(_) => Sound::Doubles,
        Event::RocketsLaunched => Sound::Rocket,
        Event::Zapped(..) => return Some((Sound::Shot, 1.6)),
        Event::BallSaved => Sound::Life,
        Event::PerkWorked(_)
        | Event::Returned(_)
        | Event::BallHit(..)
        | Event::RocketHit(_)
        | Event::Fused(_) => return None,
        Event::Pulsed(_) => return Some((Sound::Serve, 1.5)),
        Event::Warped(_) | Event::BlownUp(_) => return Some((Sound::Grow, 1.5)),
        Event::Swept(_) => return Some((Sound::Rocket, 1.8)),
        Event::Crushed(..) => Sound::Crack,
        Event::WallWarning => Sound::Alarm,
        Event::WallFroze => return Some((Sound::Star, 1.3)),
        Event::FixtureHit(Mechanic::Bumpers, _) => Sound::Bumper,
        Event::FixtureHit(Mechanic::Fireflies, _) => Sound::Firefly,
        Event::FixtureHit(Mechanic::Portals, _) => Sound::Portal,
        Event::FixtureHit(Mechanic::Gates, _) => Sound::Gate,
        Event::FixtureHit(Mechanic::Cannons, _) => return Some((Sound::Gate, 1.6)),
        Event::GateClosed => return Some((Sound::Gate, 0.6)),
        Event::FixtureHit(Mechanic::Ice, _) | Event::IceShattered(_) => Sound::Ice,
        Event::IceFell(_) => return Some((Sound::Crack, 1.7)),
        Event::CannonFired(_) => Sound::Cannon,
        Event::BlowWarned => Sound::Alarm,
        Event::BlowStopped => Sound::Doubles,
        Event::Breached | Event::BlowLanded => return Some((Sound::Blast, 0.5)),
        Event::BossHit => return Some((Sound::Crack, 0.6)),
        Event::BossAngered => return Some((Sound::Lost, 0.6)),
        Event::StrikeWarned => return Some((Sound::Star, 0.4)),
        Event::StrikeLanded(_) => return Some((Sound::Blast, 1.5)),
        Event::LifeLost if round.phase() == Phase::Over => Sound::GameOver,
        Event::LifeLost => Sound::Lost,
        Event::Cleared => Sound::Win,
    };
    Some((sound, 1.0))
}
