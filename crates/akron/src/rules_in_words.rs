//! The rules for one choice of options, as a player reads them.

use crate::config::AkronConfig;
use crate::names;
use tablas_game_text::Voice;
use tablas_plugin::Player;
use tablas_text::{Message, message};

pub(crate) fn paragraphs(config: &AkronConfig, voice: &Voice) -> Vec<Message> {
    let ball: Message = names::any_ball(voice);
    let mut paragraphs: Vec<Message> = vec![goal(config, voice, &ball), turn(config, &ball)];
    if config.cuts {
        paragraphs.push(message!("akron-rule-cuts", ball));
    }
    if config.swap {
        // A variant that names White's ball may well have given it another colour.
        let renamed: bool = voice.given_name(Player::White.id()).is_some();
        paragraphs.push(message!(
            "akron-rule-swap",
            white = voice.side(Player::White),
            ball,
            renamed
        ));
    }
    paragraphs
}

fn goal(config: &AkronConfig, voice: &Voice, ball: &Message) -> Message {
    let [white, black] = Player::BOTH.map(|player| voice.side(player));
    let last_file = char::from(b'a' + (config.size - 1) as u8);
    let win: Message = if config.after_reply {
        message!("akron-rule-after-reply")
    } else {
        message!("akron-rule-at-once")
    };
    let sentences: [Message; 3] = [
        message!("akron-rule-edges", white, black, ball, size = config.size, last_file),
        message!("akron-rule-touching", ball),
        win,
    ];
    Message::joined(" ", sentences)
}

fn turn(config: &AkronConfig, ball: &Message) -> Message {
    let sentences: [Message; 3] = [
        message!("akron-rule-turn", ball, supply = config.balls),
        message!("akron-rule-drops", ball),
        message!("akron-rule-no-moves"),
    ];
    Message::joined(" ", sentences)
}
