//! Two paddles on one court.

use super::*;
use crate::rules::brickout::bot::{Bot, Skill};

/// The inputs that keep the paddles at these places.
fn at(places: [f64; 2]) -> PaddleInputs {
    places.map(|x| PaddleInput::new(x, false))
}

/// A round in play with its paddles at these places.
fn coop(places: [f64; 2]) -> Round {
    let mut round = round(".");
    round.add_partner();
    round.phase = Phase::InPlay;
    round.put_ball((380.0, 300.0), (0.0, 1e-5));
    round.play(at(places), 2);
    round
}

impl Round {
    fn play(&mut self, inputs: PaddleInputs, ms: u32) -> Vec<Event> {
        (0..ms).flat_map(|_| self.apply(Command::Tick(inputs))).collect()
    }
}

#[test]
fn one_contact_is_one_bounce_off_the_nearer_paddle_however_they_overlap() {
    for gap in -70..=70 {
        let places = [200.0, 200.0 + f64::from(gap)];
        for x in (170..=230).step_by(6).map(f64::from) {
            let mut round = coop(places);
            round.put_ball((x, 385.0), (0.0, 0.25));
            let events = round.play(at(places), 150);
            let seat = usize::from((places[1] - x).abs() < (places[0] - x).abs());
            assert!(
                matches!(
                    events[..],
                    [Event::Returned(it), Event::Ball(Touch::Paddle, _)] if it == seat
                ),
                "{places:?}, {x}: {events:?}"
            );
            let way = round.ball().velocity;
            assert!(way.y < 0.0 && way.x * (x - places[seat]) >= 0.0 && round.counts.returns == 1);
        }
    }
}

#[test]
fn a_bonus_is_caught_once_and_only_the_catchers_paddle_changes_width() {
    let mut round = coop([200.0, 220.0]);
    round.drop_at('+', 215.0, 400.0);
    assert_eq!(round.play(at([200.0, 220.0]), 50), [Event::Caught(Bonus::Wide, 1)]);
    assert!(round.paddle(0).width() == 60.0 && round.paddle(1).width() > 60.0);
}

#[test]
fn a_sticky_ball_stays_on_its_own_paddle_until_that_player_fires() {
    let mut round = coop([100.0, 300.0]).with_bonus('s');
    round.put_ball((300.0, 385.0), (0.0, 0.25));
    round.play(at([100.0, 300.0]), 100);
    let fire = |seat| [0, 1].map(|it| PaddleInput::new([100.0, 250.0][it], it == seat));
    assert!(round.play(fire(0), 1).is_empty() && round.ball().centre.x == 250.0);
    assert!(matches!(round.play(fire(1), 1)[..], [Event::Ball(Touch::Serve, _)]));
}

#[test]
fn the_ball_bends_towards_the_player_who_pulls() {
    for (seat, way) in [(0, -1.0), (1, 1.0)] {
        let mut round = coop([50.0, 350.0]);
        round.rally_ms = 1000;
        round.put_ball((200.0, 380.0), (0.0, -0.25));
        let mut inputs = at([50.0, 350.0]);
        inputs[seat].pull = true;
        round.play(inputs, 100);
        assert!(round.ball().velocity.x * way > 0.01);
    }
}

#[test]
fn the_partner_comes_along_to_the_next_level_and_either_may_get_the_serve() {
    let server = |seed| {
        let mut round = Round::new(RoundRules::default(), &level("d"), seed);
        round.add_partner();
        let next = round.next_level(&level("d"));
        assert!(next.is_coop() && next.balls.len() == 1 && next.is_valid());
        assert!((next.ball().centre.x - next.paddle(next.server()).x).abs() < 30.0);
        next.server()
    };
    assert!((5..=25).contains(&(0..30).map(server).sum::<usize>()));
}

#[test]
fn two_novices_lose_fewer_lives_than_one() {
    let wall = Level { extra_speed: 40, ..level("dddddddddddd dddddddddddd dddddddddddd") };
    let lives_lost = |seed, is_coop| {
        let mut round = Round::new(RoundRules { lives: 99, ..Default::default() }, &wall, seed);
        if is_coop {
            round.add_partner();
        }
        let mut bots = Bot::team(Skill::Novice, seed, &round);
        for _ in 0..60_000 {
            let inputs = PaddleInput::for_each_paddle(bots.iter_mut().map(|bot| bot.input(&round)));
            round.apply(Command::Tick(inputs));
        }
        round.counts.lives_lost
    };
    let [alone, together] =
        [false, true].map(|is_coop| (0..20).map(|seed| lives_lost(seed, is_coop)).sum::<u32>());
    assert!(alone >= 10 && 4 * together < 3 * alone, "{together} against {alone}");
}
