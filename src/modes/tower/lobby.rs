//! Tower's lobby, where the player chooses a new tower, the daily tower or a friend's.

use std::path::PathBuf;

use super::climb::{ClimbChoices, FirstTry, StartClimb, TowerSource, first_try};
use super::daily::{daily_seed, streak_text};
use super::help::all_tips;
use super::perk_list::PerkList;
use super::setup::SetupScreen;
use super::tables::{ID, table_of};
use crate::art::surround;
use crate::art::worlds::World;
use crate::gfx::{Align, Frame, Rect};
use crate::i18n::{msg, tr};
use crate::input::{Action, Input};
use crate::menus::{Prompt, tips};
use crate::modes::{ModeInfo, Run};
use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::tower::{SUMMIT_WORLD, Setup};
use crate::rules::seats::Party;
use crate::store::loose;
use crate::store::saves::RunSummary;
use crate::store::scores::{RulesTag, TableId};
use crate::ui::{
    Context, Dialog, DialogPanel, GAP, LINE, Menu, MenuEvent, PlatformRequest, Screen, ScreenFlags,
    Transition, View, WindowShape, gallery, page,
};

/// The seed field's length limit, with room for invisible characters pasted along with a seed.
const MAX_SEED_CHARS: usize = 24;
const MIN_TIPS_HEIGHT: i32 = 130;
const MAX_MENU_HEIGHT: i32 = 200;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    Climb,
    Daily,
    Together,
    Race,
    Perks,
    Records,
    Back,
}

/// The menu screen shown before a climb.
pub struct Lobby {
    /// The selected menu item. `None` means the first item, which is Continue if a run is saved.
    selected: Option<Item>,
    info: &'static ModeInfo,
    on_start: StartClimb,
}

/// The latest saved run of Tower.
fn saved_run<'a>(view: &View<'a>) -> Option<&'a (PathBuf, RunSummary)> {
    view.store.saves.runs.iter().find(|(_, summary)| summary.mode == ID)
}

/// Today's table if the player's latest score is in it, or else Tower's main table.
fn last_table(view: &View) -> TableId {
    let todays_table = table_of(Some(view.today), Party::Alone);
    let has_just_played_daily =
        view.store.scores.entries.last().is_some_and(|it| it.game == todays_table);
    if has_just_played_daily { todays_table } else { table_of(None, Party::Alone) }
}

impl Lobby {
    pub fn new(info: &'static ModeInfo, on_start: StartClimb) -> Self {
        Self { selected: None, info, on_start }
    }

    fn menu(&self, view: &View) -> Menu<Item> {
        let items = [
            (msg!("Continue"), Item::Continue),
            (msg!("Climb"), Item::Climb),
            (msg!("Daily tower"), Item::Daily),
            (msg!("Climb together"), Item::Together),
            (msg!("Race a friend"), Item::Race),
            (msg!("Perks"), Item::Perks),
            (msg!("Records"), Item::Records),
            (msg!("Back"), Item::Back),
        ];
        let mut menu = Menu::column(items.into_iter().skip(usize::from(saved_run(view).is_none())));
        if let Some(item) = self.selected {
            menu.select(item);
        }
        menu
    }

    /// The areas for the tips, the menu and the selected item's description.
    fn layout(&self, view: &View) -> [Rect; 3] {
        let mut body = page::body(view.area);
        let description = body.cut_bottom(2 * LINE).moved(0, GAP / 2);
        let menu = body.cut_bottom(self.menu(view).height().min(MAX_MENU_HEIGHT));
        body.cut_bottom(GAP);
        [body, menu.centred(240, menu.height), description]
    }

    fn set_up(&self, source: TowerSource, party: Party, cx: &mut Context) -> Transition {
        SetupScreen::open(ClimbChoices::new(source, party), self.on_start, cx)
    }

    fn race_dialog() -> Dialog {
        let message = msg!(
            "After a run, your friend chooses \"Copy result\" and sends you the line. \
            Copy it, and race them on the same tower, stage by stage."
        );
        Dialog::cancellable("RaceFriend", DialogPanel::plain(msg!("Race"), message), msg!("back"))
            .button(msg!("Paste their result"), |cx| {
                cx.outputs.push(PlatformRequest::Paste);
                Transition::Stay
            })
            .button(msg!("Type a seed"), |_| {
                Transition::answer(|_: &mut Self, _| Self::ask_for_seed())
            })
            .cancel_button(msg!("Back"))
    }

    fn ask_for_seed() -> Transition {
        let panel = DialogPanel::plain(
            msg!("Seed"),
            msg!("The same seed gives the same walls and offers."),
        );
        Transition::push(Prompt::new(
            panel,
            msg!("Type the number"),
            ("", MAX_SEED_CHARS),
            |typed| {
                if typed.trim().is_empty() {
                    return Transition::Pop;
                }
                Transition::answer(move |lobby: &mut Self, cx| match loose::plain(&typed).parse() {
                    Ok(seed) => lobby.set_up(TowerSource::Seed(seed), Party::Alone, cx),
                    Err(_) => {
                        cx.notices.show(msg!("A seed is up to 19 digits, such as 4711."), true);
                        Transition::Stay
                    }
                })
            },
        ))
    }

    fn description(&self, view: &View) -> String {
        let progress = &view.store.progress().tower;
        let today = view.today;
        let streak = streak_text(progress.streak(today));
        match (self.menu(view).selected(), first_try(today, view.store)) {
            (Some(Item::Continue), _) => {
                saved_run(view).map(|(_, it)| it.line().translated()).unwrap_or_default()
            }
            (Some(Item::Climb), _) => tr!("A new tower, built for this run.").into(),
            (Some(Item::Daily), FirstTry::Saved) => tr!("Go on with today's first try.").into(),
            (Some(Item::Daily), FirstTry::NotBegun) => {
                let Setup { paddle, tier, .. } = Setup::daily(daily_seed(today));
                let (paddle, tier) = (paddle.name(), tier.number());
                tr!(
                    "{date}: your first try counts. {paddle}, tier {tier}.",
                    date = today,
                    paddle,
                    tier
                )
            }
            (Some(Item::Daily), FirstTry::Over) => {
                let score =
                    view.store.best_score(&table_of(Some(today), Party::Alone), RulesTag::Standard);
                let score = score.max(progress.dailies.get(&today).map(|result| result.score));
                tr!(
                    "Today: {score}. {streak}. Now it is practice.",
                    score = score.unwrap_or(0),
                    streak
                )
            }
            (Some(Item::Together), _) => {
                tr!("Two paddles share the lives, the perks and the score.").into()
            }
            (Some(Item::Race), _) => tr!("Paste a friend's result, or type a seed.").into(),
            (Some(Item::Perks), _) => {
                let unlocked = Perk::cards().filter(|&perk| progress.is_unlocked(perk)).count();
                tr!(
                    "{count} perk unlocked so far. Feats unlock more."
                        | "{count} perks unlocked so far. Feats unlock more.",
                    count = unlocked
                )
            }
            (Some(Item::Records), _) => {
                tr!("High scores, your runs, and past daily towers.").into()
            }
            _ => String::new(),
        }
    }
}

impl Screen for Lobby {
    fn id(&self) -> &'static str {
        "Lobby"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let today = cx.today;
        let event = self.menu(&cx.view()).handle(input, self.layout(&cx.view())[1], cx);
        if let MenuEvent::Selected(item) | MenuEvent::Chosen(item) = event {
            self.selected = Some(item);
        }
        match event {
            MenuEvent::Chosen(Item::Continue) => match saved_run(&cx.view()).cloned() {
                Some((path, _)) => Run::continue_saved(self.info, &path, cx),
                None => Transition::Stay,
            },
            MenuEvent::Chosen(Item::Climb) => self.set_up(TowerSource::New, Party::Alone, cx),
            MenuEvent::Chosen(Item::Together) => self.set_up(TowerSource::New, Party::Coop, cx),
            MenuEvent::Chosen(Item::Daily) => {
                (self.on_start)(ClimbChoices::new(TowerSource::Daily(today), Party::Alone), cx)
            }
            MenuEvent::Chosen(Item::Race) => Transition::push(Self::race_dialog()),
            MenuEvent::Chosen(Item::Perks) => Transition::push(PerkList::new()),
            MenuEvent::Chosen(Item::Records) => {
                Transition::OpenRecords(Some(last_table(&cx.view())))
            }
            MenuEvent::Chosen(Item::Back) => Transition::Pop,
            _ if *input == Input::Action(Action::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let [tips, menu, description] = self.layout(view);
        let theme = view.theme;
        surround::draw(frame, World::at(SUMMIT_WORLD), theme);
        page::draw(
            frame,
            view,
            tr!("Tower"),
            &gallery::hints(view, (Action::Up, tr!("move")), tr!("choose")),
        );
        let first_tips = &all_tips()[..3];
        if tips.height >= tips::height(first_tips, tips.width).max(MIN_TIPS_HEIGHT) {
            tips::draw(frame, tips, theme, first_tips);
        }
        self.menu(view).draw(frame, menu, theme, true);
        page::paragraph(frame, description, Align::Centre, theme.text, &self.description(view));
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            fills_margins: true,
            window_shape: WindowShape::Wide,
            ..ScreenFlags::default()
        }
    }
}
