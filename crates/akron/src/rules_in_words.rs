//! The rules for one choice of options, as a player reads them.

use crate::config::AkronConfig;
use crate::names;
use crate::supply::BallSupply;
use tablas_game_text::Voice;
use tablas_plugin::Player;
use tablas_text::{Message, message};

pub(crate) fn paragraphs(config: &AkronConfig, voice: &Voice) -> Vec<Message> {
    let ball: Message = names::any_ball(voice);
    let mut paragraphs: Vec<Message> = vec![goal(config, voice, &ball), turn(config, voice, &ball)];
    if config.cuts && !config.is_flat() {
        paragraphs.push(message!("akron-rule-cuts", ball));
    }
    if config.swap {
        paragraphs.push(swap(config, voice, &ball));
    }
    paragraphs
}

fn goal(config: &AkronConfig, voice: &Voice, ball: &Message) -> Message {
    let [white, black] = Player::BOTH.map(|player| voice.side(player));
    let last_file = char::from(b'a' + (config.width - 1) as u8);
    let touching: Message = if config.is_flat() {
        message!("akron-rule-touching-flat", ball)
    } else {
        message!("akron-rule-touching", ball)
    };
    let win: Message = if config.after_reply {
        message!("akron-rule-after-reply")
    } else if config.is_flat() {
        message!("akron-rule-at-once-flat")
    } else {
        message!("akron-rule-at-once")
    };
    let sentences: [Message; 3] = [
        message!(
            "akron-rule-edges",
            white,
            black,
            ball,
            last_rank = config.height,
            last_file
        ),
        touching,
        win,
    ];
    Message::joined(" ", sentences)
}

fn turn(config: &AkronConfig, voice: &Voice, ball: &Message) -> Message {
    // The first sentence gives the number of balls if one number holds for both players, and is otherwise given 0.
    let shared_supply: Option<u32> = match config.supplies {
        [white, black] if white == black => white.count(),
        _ => None,
    };
    let supply: u32 = shared_supply.unwrap_or(0);
    let mut sentences: Vec<Message> = vec![message!("akron-rule-turn", ball, supply, flat = config.is_flat())];
    if config.has_handicap() {
        sentences.extend(Player::BOTH.map(|player| own_supply(config, voice, player)));
    } else if shared_supply.is_none() {
        sentences.push(message!("akron-rule-unlimited", ball));
    }

    if !config.is_flat() {
        if config.is_capped() {
            sentences.push(message!("akron-rule-levels", levels = config.levels));
        }
        sentences.push(message!("akron-rule-drops", ball));
    }
    sentences.push(message!("akron-rule-blocked", ball, blocked = names::blocked(voice)));
    sentences.push(message!("akron-rule-no-moves"));
    Message::joined(" ", sentences)
}

fn own_supply(config: &AkronConfig, voice: &Voice, owner: Player) -> Message {
    let player: Message = voice.side(owner);
    let ball: Message = names::ball(voice, owner);
    match config.supply(owner) {
        BallSupply::Limited(supply) => message!("akron-rule-own-supply", player, ball, supply),
        BallSupply::Unlimited => message!("akron-rule-own-unlimited", player, ball),
    }
}

fn swap(config: &AkronConfig, voice: &Voice, ball: &Message) -> Message {
    // A variant that names White's ball may well have given it another colour.
    let renamed: bool = voice.given_name(Player::White.id()).is_some();
    let white: Message = voice.side(Player::White);
    let blocked: Message = names::blocked(voice);
    let mut sentences: Vec<Message> = vec![message!("akron-rule-swap", white, ball, renamed, blocked)];
    if config.has_handicap() {
        sentences.push(message!("akron-rule-swap-keeps-supplies"));
    }
    Message::joined(" ", sentences)
}
