//! Each perk's effect, against the same scene without it.

use super::*;
use crate::rules::brickout::round::Perk;

fn with(perks: &[Perk], picture: &str) -> Round {
    let mut round = round(picture);
    for &perk in perks {
        round.take_perk(perk);
    }
    round
}

impl Round {
    fn return_ball(&mut self) {
        assert_eq!(self.shoot((self.paddle(0).x, 390.0), (0.0, 0.25)).0, Touch::Paddle);
    }

    fn points_for_a_brick(&mut self) -> f64 {
        self.strike();
        self.counts.points.into()
    }
}

/// What a perk should raise.
fn measure(perk: Perk, round: &mut Round) -> f64 {
    let after = |round: &mut Round, ms| {
        round.wait(ms);
        round.ball()
    };
    match perk {
        Perk::Twin => {
            round.get_ready();
            round.step(196.0, true);
            round.balls.len() as f64
        }
        Perk::Drill => f64::from(round.strike().0 == Touch::Ceiling),
        Perk::Spark => (0..40)
            .map(|seed| {
                let mut round = Round { random: Random::new(seed), ..round.clone() };
                round.strike();
                f64::from(round.counts.destroyed)
            })
            .sum(),
        Perk::Bomber | Perk::Nest | Perk::Greed | Perk::Blaze => {
            round.counts = Counts { destroyed: 59, combo: 4, ..round.counts };
            round.strike();
            f64::from(round.counts.destroyed) + (round.falling.len() + round.timers().len()) as f64
        }
        Perk::Hammer => {
            round.wall.set(MIDDLE, Some(Brick::Hard(3)), 0);
            round.strike();
            round.counts.destroyed.into()
        }
        Perk::Gunner | Perk::Rocket => {
            round.counts.returns = 2;
            round.return_ball();
            (round.shots.len() + round.rockets.in_flight.len()) as f64
        }
        Perk::Hail => {
            round.shoot((380.0, 20.0), (0.0, -0.25));
            round.counts.destroyed.into()
        }
        Perk::Broad => round.paddle(0).width(),
        Perk::Spare => round.lives.into(),
        Perk::Net => {
            round.shoot((380.0, 420.0), (0.0, 0.25));
            round.lives.into()
        }
        Perk::Grip => {
            round.put_ball((300.0, 300.0), (0.0, 0.2));
            -after(round, 200).centre.x
        }
        Perk::Homing => {
            round.put_ball((300.0, 300.0), (0.0, -0.2));
            -after(round, 200).centre.x
        }
        Perk::Cushion => {
            round.put_ball((300.0, 300.0), (0.0, 0.28));
            -after(round, 20).velocity.y
        }
        Perk::Calm => -round.speed(),
        Perk::Ward | Perk::Magnet => {
            round.drop_at(
                if perk == Perk::Ward { '-' } else { '2' },
                if perk == Perk::Ward { 196.0 } else { 300.0 },
                250.0,
            );
            round.idle(1400);
            round.counts.points.into()
        }
        Perk::Swarm => {
            round.put_ball((182.0, 144.1), (0.0, -0.25));
            round.add_ball(0);
            round.wait(5);
            round.counts.points.into()
        }
        Perk::Juggler => {
            round.strike();
            round.return_ball();
            round.counts.combo.into()
        }
        Perk::Thin | Perk::Rush | Perk::AllIn => round.points_for_a_brick(),
    }
}

#[test]
fn each_perk_has_its_effect() {
    for &perk in Perk::ALL {
        let [without, with] =
            [&[][..], &[perk]].map(|perks| measure(perk, &mut with(perks, "... ddd ...")));
        assert!(with > without, "{perk:?}: {with} against {without}");
    }
}

#[test]
fn the_risks_have_their_price_and_pay_what_their_cards_say() {
    let usual = round("d");
    assert_eq!(with(&[Perk::Thin], "d").paddle(0).width(), usual.paddle(0).width() - 6.0);
    assert!(
        with(&[Perk::Rush], "d").speed() > usual.speed() && with(&[Perk::AllIn], "d").lives == 1
    );
    let points =
        [Perk::Thin, Perk::Rush, Perk::AllIn].map(|perk| with(&[perk], "d").points_for_a_brick());
    assert_eq!(points, [250.0, 220.0, 800.0]);
    let mut juggler = with(&[Perk::Juggler], "d");
    juggler.strike();
    assert_eq!(
        (juggler.shoot((380.0, 300.0), (0.2, -0.1)).0, juggler.counts.combo),
        (Touch::Side, 0)
    );
}

#[test]
fn the_net_saves_one_ball_a_level_and_shows_that() {
    let mut round = with(&[Perk::Net], "d");
    for (gauge, lives_lost) in [(1.0, 0), (0.0, 1)] {
        assert_eq!(round.perk_gauge(Perk::Net), Some(gauge));
        round.shoot((380.0, 420.0), (0.0, 0.25));
        assert_eq!(round.counts.lives_lost, lives_lost);
    }
}
